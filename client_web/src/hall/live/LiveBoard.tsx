import "../../room/room.css";
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { boardOf } from "../../games";
import { useStream } from "../../net/streams";
import type { CupView, Seat } from "../../net/wire";
import { usePacedRoom } from "../../room/play/usePacedRoom";
import { useEndingShown } from "../../room/result/useEndingShown";
import { SeatBar } from "../../room/seats/SeatBar";
import { roundName } from "../../tournament/model/roundName";
import { terms } from "../../tournament/model/terms";
import { useFrozen } from "../../ui/hooks/useFrozen";
import { FitText } from "../../ui/layout/FitText";
import { t } from "../texts";
import { liveRooms } from "./liveRooms";
import { Odds } from "./Odds";
import type { Tensions } from "./tension";

const LONG_NAME = 26;
const VERDICT_MS = 3000;

/**
 * True while the board on show plays its last move and names the winner. The hall freezes its view
 * of the tournament meanwhile, so that nothing else gives the result away.
 */
export const showingEnding = signal(false);

interface Props {
  cup: CupView;
  tensions: Tensions;
  /** Whether there is space for commentary as well as long names. */
  roomy: boolean;
}

/** The most tense game of a cup, live. */
export function LiveBoard({ cup, tensions, roomy }: Props) {
  // Chosen once for the scene, so that the picture never jumps between boards.
  const [id] = useState(() => {
    const tension = (room: string) => tensions.get(room) ?? -1;
    return liveRooms([cup]).sort((a, b) => tension(b) - tension(a))[0];
  });
  const { view, online, chance: latestChance } = useStream<"room">(id);
  const { room, ahead } = usePacedRoom(view);
  const chance = useFrozen(latestChance, ahead !== undefined);
  const endingShown = useEndingShown(view) && !ahead;
  const ended = Boolean(view?.outcome);
  useLayoutEffect(() => {
    if (!ended) return;
    const release = () => {
      showingEnding.value = false;
    };
    showingEnding.value = true;
    const timer = endingShown ? setTimeout(release, VERDICT_MS) : undefined;
    return () => {
      clearTimeout(timer);
      release();
    };
  }, [ended, endingShown]);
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
    <div class={`hall-live ${longNames ? "wordy" : ""} ${roomy ? "" : "cramped"}`} data-room={id}>
      {match && (
        <FitText
          class="hall-billing"
          text={`${roundName(cup, match.round)} · ${terms.match(match.id + 1)}`}
        />
      )}
      {bar(near ? 0 : 1, "far")}
      <game.PlayArea room={room} ahead={ahead} seat={null} sent={null} move={() => {}} />
      {bar(near, "near")}
      {chance !== undefined && !room.outcome && (
        <Odds room={room} chance={chance} seats={near ? [0, 1] : [1, 0]} />
      )}
      {verdict && endingShown && <FitText class="hall-verdict" text={verdict} />}
    </div>
  );
}
