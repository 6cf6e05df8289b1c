import "../../room/room.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { boardOf } from "../../games";
import { useStream } from "../../net/streams";
import type { CupView, RoomView, Seat } from "../../net/wire";
import { usePacedRoom } from "../../room/play/usePacedRoom";
import { useEndingShown } from "../../room/result/useEndingShown";
import { SeatBar } from "../../room/seats/SeatBar";
import { roundName } from "../../tournament/model/roundName";
import { terms } from "../../tournament/model/terms";
import { useFrozen } from "../../ui/hooks/useFrozen";
import { useTimeout } from "../../ui/hooks/useTimeout";
import { FitText } from "../../ui/layout/FitText";
import { t } from "../texts";
import { endCutIn, onShow } from "./endings";
import { liveRooms } from "./liveRooms";
import { Odds } from "./Odds";
import type { Tensions } from "./tension";

const LONG_NAME = 26;
const VERDICT_MS = 3000;
/** For how long a game that the hall cuts to is seen as it stood, before its last play. */
const LEAD_IN_MS = 2000;

interface Props {
  cup: CupView;
  /** Whether there is space for commentary as well as long names. */
  roomy: boolean;
}

/** The most tense game of a cup, live. */
export function LiveBoard({ tensions, ...props }: Props & { tensions: Tensions }) {
  // Chosen once for the scene, so that the picture never jumps between boards.
  const [id] = useState(() => {
    const tension = (room: string) => tensions.get(room) ?? -1;
    return liveRooms([props.cup]).sort((a, b) => tension(b) - tension(a))[0];
  });
  const { view, online, chance } = useStream<"room">(id);
  const ended = Boolean(view?.outcome);
  useLayoutEffect(() => {
    onShow.value = { id, ending: ended };
    return () => {
      onShow.value = { ending: false };
    };
  }, [id, ended]);
  const onEnd = () => {
    onShow.value = { id, ending: false };
  };
  return <Board {...props} {...{ view, online, chance, onEnd }} />;
}

/** The last play of a game that has just ended out of sight. */
export function CutInBoard({ before, ...props }: Props & { before: RoomView }) {
  const { view, online } = useStream<"room">(before.id);
  const [after] = useState(view);
  const [begun, begin] = useState(false);
  useTimeout(LEAD_IN_MS, before.id, () => begin(true));
  const shown = begun ? after : { ...before, deadline: null };
  return <Board {...props} view={shown} online={online} onEnd={() => endCutIn(before.id)} />;
}

interface BoardProps extends Props {
  view: RoomView | undefined;
  online: boolean[];
  chance?: number;
  /** The last play has been shown, and the winner named. */
  onEnd(): void;
}

function Board({ cup, roomy, view, online, chance: latestChance, onEnd }: BoardProps) {
  const { room, ahead } = usePacedRoom(view);
  const chance = useFrozen(latestChance, ahead !== undefined);
  const endingShown = useEndingShown(view) && !ahead;
  const decided = Boolean(view?.outcome) && endingShown;
  useTimeout(VERDICT_MS, `${decided}`, () => decided && onEnd());
  if (!room) return null;
  const game = boardOf(room);
  const near = game.nearSeat(room);
  const match = cup.matches[room.origin?.match ?? -1];
  const longNames = room.seats.some(({ name }) => name.length > LONG_NAME);
  const winner = room.seats[room.outcome?.winner ?? -1];
  const verdict = room.outcome ? (winner ? t.won(winner.name) : t.tie) : room.pause && t.paused;
  const bar = (seat: Seat, edge: "near" | "far") => (
    <div class="hall-seat" style={{ "--letters": room.seats[seat]?.name.length }}>
      <SeatBar room={room} seat={seat} edge={edge} own={false} online={online} />
    </div>
  );
  return (
    <div
      class={`hall-live ${longNames ? "wordy" : ""} ${roomy ? "" : "cramped"}`}
      data-room={room.id}
    >
      {match && (
        <FitText
          class="hall-billing"
          text={`${roundName(cup, match.round)} · ${terms.match(match.id + 1)}`}
        />
      )}
      {bar(near ? 0 : 1, "far")}
      <game.PlayArea room={room} ahead={ahead} seat={null} projected sent={null} move={() => {}} />
      {bar(near, "near")}
      {chance !== undefined && !room.outcome && (
        <Odds room={room} chance={chance} seats={near ? [0, 1] : [1, 0]} />
      )}
      {verdict && endingShown && <FitText class="hall-verdict" text={verdict} />}
    </div>
  );
}
