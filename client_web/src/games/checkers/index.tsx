import "./checkers.css";
import type { CheckersRules, Seat } from "../../net/wire";
import type { Game, Online, RoomOf } from "../game";
import { Disc } from "./Disc";
import { DEFAULT_CLOCK } from "./defaults";
import { PlayArea } from "./PlayArea";
import { RulesForm } from "./RulesForm";
import { gridOf, readPieces } from "./squares";
import { bots, endings, minutesOf, refusals, t } from "./texts";
import { describe, explainHuff, logLine, say } from "./words";

function tension({ position, clocks, rules }: RoomOf<"checkers">): number {
  const pieces = [...readPieces(position.fen).values()];
  const lead = pieces.reduce((sum, { white, king }) => sum + (white ? 1 : -1) * (king ? 3 : 1), 0);
  const { size } = gridOf(rules);
  const atStart = (size * (size - 2)) / 2;
  const shortOfTime = clocks.some((ms) => ms !== null && ms < 60_000);
  return Math.min(
    1,
    (1.1 - pieces.length / atStart) / (1 + Math.abs(lead) / 2) + (shortOfTime ? 0.3 : 0),
  );
}

function colour({ position }: RoomOf<"checkers">, seat: Seat): string {
  return position.white === seat ? t.white : t.black;
}

function Emblem() {
  return (
    <svg class="emblem checkers" viewBox="0 0 200 200" aria-hidden="true">
      <rect class="light" width="200" height="200" />
      <path class="dark" d="M100 0h100v100H100zM0 100h100v100H0z" />
      <g transform="translate(50 150)">
        <Disc white king={false} />
      </g>
      <g transform="translate(150 50)">
        <Disc white={false} king />
      </g>
    </svg>
  );
}

const online: Online<RoomOf<"checkers">> = {
  PlayArea,
  nearSeat: (room) => room.position.white,
  flips: true,
  Token: ({ room, seat }) => (
    <svg class="token" viewBox="-48 -46 96 96" aria-hidden="true">
      <Disc white={room.position.white === seat} king={false} />
    </svg>
  ),
  side: colour,
  colour,
  banksTime: true,
  log: (room) => room.history.map(({ play }) => logLine(play)),
  say,
  describe,
  sound: (play) => (play.type === "huffed" || play.taken.length ? "capture" : "move"),
  endings,
  aboutLastPlay: explainHuff,
  refusals,
  decider: () => t.decider,
  tension,
  loadReview: () => import("./review"),
};

export const checkers: Game<CheckersRules> = {
  id: "checkers",
  words: t,
  defaults: {
    game: "checkers",
    moves: "russian",
    capture: "forced",
    crowning: "at-once",
    clock: DEFAULT_CLOCK,
  },
  Emblem,
  RulesForm,
  summary: ({ moves, capture, crowning, clock }, venue) =>
    [
      t[moves],
      venue === "online" && capture === "huff" && t.huff.toLowerCase(),
      crowning === "at-end" && t.lateCrown.toLowerCase(),
      venue === "online" &&
        (clock ? `${minutesOf(clock.seconds)} min + ${clock.increment} s` : t.noClock),
    ]
      .filter(Boolean)
      .join(" · "),
  loadRulesText: () => import("./rulesText"),
  presets: { regulation: {}, schools: { moves: "international" }, club: {}, evening: {} },
  bots,
  notation: { name: "PDN", ending: "pdn" },
  online,
};
