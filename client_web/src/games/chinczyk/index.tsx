import "./chinczyk.css";
import { useEffect } from "preact/hooks";
import type { Played, Seat } from "../../net/protocol";
import { colourName } from "../../room/texts";
import { Button } from "../../ui/fields";
import type { Game, Online, TableProps } from "../game";
import { Prompt } from "../Prompt";
import { Board, paint } from "./Board";
import { Die, PawnShape } from "./pieces";
import { RulesForm, SixChoice } from "./RulesForm";
import { rulesText } from "./rulesText";
import { bots, endings, t } from "./texts";
import { type ChinczykRoom, DEFAULT_TURN_SECONDS, type Play, type Rules } from "./types";

/** Long enough to see the die land before a move without a choice plays itself. */
const ONLY_MOVE_MS = 900;

function describe(room: ChinczykRoom, { seat, play }: Played<Play>, viewer: Seat | null): string {
  const name = room.seats[seat]?.name ?? "";
  const parts =
    play.type === "rolled"
      ? [
          seat === viewer ? t.youRolled(play.die) : t.rolled(name, play.die),
          !play.playable && t.noMove,
        ]
      : [`${t.pawn(play.pawn + 1)}: ${t.where(play.to)}`, play.captured !== null && t.captures];
  return [...parts, play.auto && t.auto].filter(Boolean).join(" – ");
}

function advice(room: ChinczykRoom, seat: Seat | null, choosing: boolean): string {
  const { history, position, turn } = room;
  const roll = history.filter(({ play }) => play.type === "rolled").at(-1);
  const mine = seat !== null && turn?.seat === seat;
  const inBase = mine && history.length < 12 && position.pawns[seat].every((at) => at === 0);
  return [
    roll && `${describe(room, roll, seat)}.`,
    choosing && t.pick,
    position.bound !== null
      ? t.bound(position.bound + 1)
      : position.die === null && roll?.seat === turn?.seat
        ? t.again
        : position.die === null && inBase && t.needOpening,
  ]
    .filter(Boolean)
    .join(" ");
}

function Table(props: TableProps<ChinczykRoom>) {
  const { room, seat, sent, move } = props;
  const { options, die } = room.position;
  const mine = room.turn !== null && room.turn.seat === seat;
  const choosing = mine && new Set(options.map((option) => option.to)).size > 1;
  // After a roll by the server the player must act, or a deserted tab would never lose on time.
  const onlyMove = mine && !choosing && !room.history.at(-1)?.play.auto ? options[0] : undefined;

  useEffect(() => {
    if (!onlyMove || sent) return;
    const timer = setTimeout(() => move({ type: "move_pawn", pawn: onlyMove.pawn }), ONLY_MOVE_MS);
    return () => clearTimeout(timer);
  }, [onlyMove, sent, move]);

  return (
    <>
      <Board {...props} />
      <Prompt {...props} detail={advice(room, seat, choosing)}>
        {mine && die === null && (
          <Button look="primary" disabled={sent !== null} onClick={() => move({ type: "roll" })}>
            {t.roll}
          </Button>
        )}
        {mine &&
          (choosing ? options : options.slice(0, 1)).map(({ pawn }) => (
            <Button
              key={pawn}
              look="primary"
              disabled={sent !== null}
              onClick={() => move({ type: "move_pawn", pawn })}
            >
              {t.pawn(pawn + 1)}
            </Button>
          ))}
      </Prompt>
    </>
  );
}

function tension({ position }: ChinczykRoom): number {
  const [a = 0, b = 0] = position.pawns.map(([first, second]) => (first + second) / 88);
  return Math.min(a, b) * (1 - Math.abs(a - b));
}

function Emblem() {
  return (
    <svg class="emblem chinczyk" viewBox="0 0 200 200" aria-hidden="true">
      <g class="paint-red" transform="translate(50 50) scale(.72)">
        <PawnShape seat={0} />
      </g>
      <g class="paint-blue" transform="translate(48 150) scale(.66)">
        <PawnShape seat={1} />
      </g>
      <g transform="translate(134 104) rotate(14) scale(.92)">
        <Die face={6} />
      </g>
    </svg>
  );
}

const online: Online<ChinczykRoom> = {
  Table,
  nearSeat: () => 0,
  flips: true,
  Token: ({ room, seat }) => (
    <svg class={`token ${paint(room, seat)}`} viewBox="-52 -50 104 104" aria-hidden="true">
      <PawnShape seat={seat} />
    </svg>
  ),
  side({ seats, position }, seat) {
    const missed = position.missed[seat];
    const colour = colourName(seats[seat]?.colour ?? "");
    return missed ? `${colour} · ${t.missed(missed, position.most_missed)}` : colour;
  },
  banksTime: false,
  log: (room) => room.history.map((played) => describe(room, played, null)),
  sound: (play) => (play.type === "rolled" ? "roll" : play.captured === null ? "move" : "capture"),
  endings,
  rolls: (room) => room.history.flatMap(({ play }) => (play.type === "rolled" ? play.die : [])),
  tension,
  teller: () => import("./teller"),
};

export const chinczyk: Game<Rules> = {
  id: "chinczyk",
  words: t,
  defaults: { game: "chinczyk", six: "same-pawn", turn_seconds: DEFAULT_TURN_SECONDS },
  Emblem,
  RulesForm,
  KeyChoice: SixChoice,
  summary: ({ six, turn_seconds }, venue) =>
    [
      t.afterSix(t[six].toLowerCase()),
      venue === "online" && (turn_seconds ? t.perDecision(turn_seconds) : t.noTimer),
    ]
      .filter(Boolean)
      .join(" · "),
  rulesText,
  canTie: false,
  bots,
  online,
};
