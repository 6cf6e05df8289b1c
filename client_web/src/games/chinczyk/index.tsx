import "./chinczyk.css";
import type { ChinczykRules } from "../../net/wire";
import { colourName } from "../colours";
import { Die } from "../Die";
import type { Game, Online, RoomOf } from "../game";
import { colourClass } from "./Board";
import { DEFAULT_TURN_SECONDS } from "./defaults";
import { LAST } from "./layout";
import { PawnShape } from "./PawnShape";
import { PlayArea } from "./PlayArea";
import { RulesForm, SixChoice } from "./RulesForm";
import { bots, endings, refusals, t } from "./texts";
import { describe, logLine, say } from "./words";

function tension({ position }: RoomOf<"chinczyk">): number {
  const [a = 0, b = 0] = position.pawns.map(([first, second]) => (first + second) / (2 * LAST));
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

const online: Online<RoomOf<"chinczyk">> = {
  PlayArea,
  nearSeat: () => 0,
  flips: true,
  Token: ({ room, seat }) => (
    <svg class={`token ${colourClass(room, seat)}`} viewBox="-52 -50 104 104" aria-hidden="true">
      <PawnShape seat={seat} />
    </svg>
  ),
  side({ seats, position }, seat) {
    const missed = position.missed[seat];
    const colour = colourName(seats[seat]?.colour ?? "");
    return missed ? `${colour} · ${t.missed(missed, position.most_missed)}` : colour;
  },
  colour: ({ seats }, seat) => colourName(seats[seat]?.colour ?? ""),
  banksTime: false,
  log: (room) => room.history.map((played) => logLine(room, played, null)),
  say,
  describe,
  sound: (play) => (play.type === "rolled" ? "roll" : play.captured === null ? "move" : "capture"),
  endings,
  refusals,
  rolls: (room) => room.history.flatMap(({ play }) => (play.type === "rolled" ? play.die : [])),
  tension,
  loadReview: () => import("./review"),
};

export const chinczyk: Game<ChinczykRules> = {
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
  loadRulesText: () => import("./rulesText"),
  inRegulation: true,
  bots,
  online,
};
