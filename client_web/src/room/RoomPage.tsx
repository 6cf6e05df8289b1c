import "./room.css";
import { useEffect } from "preact/hooks";
import { useRememberGame, useRememberLots } from "../check/seeds/commitments";
import { boardOf, gameNamed } from "../games";
import { server, setStrictPresence, status } from "../net/connection";
import { useStream } from "../net/streams";
import type { RoomView, RoomYou } from "../net/wire";
import { Banner } from "../tournament/Banner";
import { PlayedAgainNotice } from "../tournament/calls/PlayedAgainNotice";
import { summonsOf } from "../tournament/calls/summons";
import { heldPeople } from "../tournament/cards/held";
import { roundName } from "../tournament/model/roundName";
import { terms } from "../tournament/model/terms";
import { useNotifications } from "../tournament/record/useNotifications";
import { play } from "../ui/browser/sound";
import { useWakeLock } from "../ui/browser/wakeLock";
import { useAnswer } from "../ui/hooks/useAnswer";
import { useFrozen } from "../ui/hooks/useFrozen";
import { useOnIncrease } from "../ui/hooks/useOnIncrease";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/messages/toasts";
import { lazy } from "../ui/page/lazy";
import { Placeholder } from "../ui/page/Placeholder";
import { withStaffStyles } from "../ui/page/staffStyles";
import { withStyles } from "../ui/page/styles";
import { useTitle } from "../ui/page/useTitle";
import { common } from "../ui/texts";
import { Commentary } from "./accessibility/Commentary";
import { PositionInWords } from "./accessibility/PositionInWords";
import { useKeptFocus } from "./accessibility/useKeptFocus";
import { JudgeChat } from "./judging/JudgeChat";
import { PauseNotice } from "./judging/PauseNotice";
import { Notices } from "./notices/Notices";
import { useNews } from "./notices/useNews";
import { usePlaceNews } from "./notices/usePlaceNews";
import { isOpen, useOwnGame } from "./ownGames";
import { Actions } from "./play/Actions";
import { MoveLog } from "./play/MoveLog";
import { useMove } from "./play/useMove";
import { usePacedRoom } from "./play/usePacedRoom";
import { usePlaySounds } from "./play/usePlaySounds";
import { Result } from "./result/Result";
import { useEndingShown } from "./result/useEndingShown";
import { Seats } from "./seats/Seats";
import { t } from "./texts";
import { useRoom } from "./useRoom";
import { WaitingOverlay } from "./waiting/WaitingOverlay";

const JudgePanel = lazy(
  async () => (await withStaffStyles(import("./judging/JudgePanel"))).JudgePanel,
);
const ClosedRoomRulings = lazy(
  async () => (await withStaffStyles(import("../rulings/ClosedRoomRulings"))).ClosedRoomRulings,
);

const Moderation = lazy(async () => (await import("./friendly/Moderation")).Moderation, null);
const FriendlySharedRoom = lazy(
  async () =>
    (await withStyles("device", import("./shared/FriendlySharedRoom"))).FriendlySharedRoom,
);

const loadSteps = () => import("../tournament/entry/nextStep").catch(() => null);

/** One game being played, for its players, its judge and observers. */
export function RoomPage({ id }: { id: string }) {
  const { view, you, refusal, ...presence } = useRoom(id);
  if (!view || !you) return <Placeholder refusal={refusal} />;
  if (view.shared && !view.origin && you.seat !== null)
    return <FriendlySharedRoom latest={view} you={you} />;
  return <LoadedRoom latest={view} you={you} {...presence} />;
}

interface Props {
  latest: RoomView;
  you: RoomYou;
  watching: number;
  online: boolean[];
  chance?: number;
  returns: number;
}

function LoadedRoom({ latest, you, watching, online, chance: latestChance, returns }: Props) {
  const { room, ahead } = usePacedRoom(latest);
  const chance = useFrozen(latestChance, ahead !== undefined);
  const { seat } = you;
  const game = boardOf(room);
  const { words } = gameNamed(room.rules.game);
  const { origin } = room;
  const endingShown = useEndingShown(latest) && !(latest.outcome && ahead);
  // Frozen while the last play is shown: the call to the next match would give the result away.
  const tournament = useFrozen(useStream<"tournament">(origin?.tournament), !endingShown);
  const cup = origin ? tournament.view?.cups[origin.cup] : undefined;
  const match = origin ? cup?.matches[origin.match ?? -1] : undefined;
  const open = isOpen(room);
  const names = room.seats.map(({ name }) => name).join(" – ");
  const bar = {
    room,
    near: seat ?? game.nearSeat(room),
    own: seat,
    online,
    chance: seat === null && room.phase === "playing" ? chance : undefined,
  };
  const summons = tournament.view && summonsOf(tournament.view, tournament.you?.entry ?? null);
  const calledTo = summons && summons.page !== `/r/${room.id}` ? summons.page : null;
  // Until the tournament has heard of the result, it would still send the player here.
  const resultRecorded = seat !== null && match !== undefined && match.room !== room.id;
  const steps = useAnswer(origin && loadSteps, [origin?.tournament, status.value]);
  const nextStepText =
    steps && resultRecorded && cup && tournament.view && tournament.you
      ? steps.nextStep(tournament.view, cup, tournament.you)
      : "";
  // The phone has only switched to somebody else, and the call's banner switches back.
  const held = tournament.you ? heldPeople(tournament.you).map(({ entry }) => entry) : null;
  const stillHere = !held || room.seats.some(({ entry }) => held.includes(entry ?? -1));
  const ownTable = open && room.seats.find(({ entry }) => held?.includes(entry ?? -1))?.table;
  const isExtra = origin?.match === null;
  const isOut = resultRecorded && tournament.you?.own?.to_play.length === 0;
  const offered = Boolean(tournament.view?.playing_on.offered.length);
  const playsOn = seat !== null && !summons && offered && (isExtra || isOut);
  const games = match?.games ?? [];
  const ties = open && match?.room === room.id ? games.filter(({ tied }) => tied).length : 0;
  const noOdds = seat === null && room.phase === "playing" && game.whyNoReview?.(room);
  const narrated =
    endingShown || !room.outcome ? room : { ...room, history: room.history.slice(0, -1) };

  useTitle(seat !== null && room.turn?.seat === seat ? `● ${names}` : names);
  useOwnGame(room, seat);
  useNews(latest, seat, returns);
  usePlaceNews(room, seat);
  const waitedFor = room.waits && open && seat !== null;
  useEffect(() => {
    if (!waitedFor) return;
    setStrictPresence(true);
    return () => setStrictPresence(false);
  }, [waitedFor]);
  useWakeLock(open && seat !== null);
  useNotifications(tournament.view, tournament.you);
  useRememberGame(room, seat);
  useRememberLots(tournament.view);
  useOnIncrease(Number(room.hidden), () => toast(t.hidden));
  usePlaySounds(room, ahead);
  useOnIncrease(room.outcome && endingShown ? 1 : 0, () =>
    play(room.outcome?.winner === seat ? "win" : "end"),
  );

  return (
    <div ref={useKeptFocus()} class={`room ${room.phase}`} data-decision={room.turn?.decision}>
      <header class="room-head">
        <a href={origin ? `/t/${origin.tournament}` : "/"}>
          <Icon name="back" />
          <h1>
            {origin ? origin.title : `${words.name} · ${t.friendly}`}
            {cup && match && ` · ${roundName(cup, match.round)}`}
            {isExtra && ` · ${terms.extraGame}`}
            {ties > 0 && ` · ${t.gameNumber(ties + 1)}`}
          </h1>
        </a>
        {watching > 0 && (
          <span class="watching">
            <Icon name="eye" /> {common.watching(watching)}
          </span>
        )}
      </header>
      <Banner tournament={tournament.view} />
      {room.phase === "waiting" && (
        <WaitingOverlay room={room} seat={seat}>
          {tournament.view && cup && match && (
            <PlayedAgainNotice tournament={tournament.view} cup={cup} match={match} />
          )}
        </WaitingOverlay>
      )}
      <Seats {...bar} edge="far" />
      <game.PlayArea
        room={room.pause ? { ...room, turn: null } : room}
        ahead={ahead}
        seat={seat}
        {...useMove(room)}
      />
      <Commentary room={narrated} seat={seat} online={online}>
        <PauseNotice room={room} you={you} />
        {!open && endingShown && (
          <Result {...{ room, you, online, calledTo, nextStepText, playsOn }} />
        )}
      </Commentary>
      <Seats {...bar} edge="near" />
      {narrated === room && <PositionInWords room={room} seat={seat} />}
      <div class="room-side">
        <Notices
          room={room}
          you={{ ...you, unseated: you.unseated && !stillHere }}
          table={ownTable || undefined}
        />
        {room.shared && <small>{t.sharedDevice}</small>}
        {room.youngest_first && room.phase === "playing" && !room.history.length && (
          <p class="notice">{t.youngestFirst(room.seats[0]?.name ?? "")}</p>
        )}
        {room.favoured !== null && open && game.decider && <p class="notice">{game.decider()}</p>}
        {noOdds && <small>{noOdds}</small>}
        {room.hidden && open && <p class="notice">{t.hidden}</p>}
        {server.value?.organiser && !origin && open && <Moderation room={room} />}
        {seat !== null && <JudgeChat room={room} you={you} seat={seat} />}
        {you.judge && open && <JudgePanel room={room} you={you} tournament={tournament.view} />}
        {you.judge && !open && <ClosedRoomRulings room={room} tournament={tournament.view} />}
        <Actions room={room} you={you} cup={cup} />
        <MoveLog lines={game.log(narrated)} />
      </div>
    </div>
  );
}
