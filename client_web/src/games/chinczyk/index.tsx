import "./chinczyk.css";
import type { ChinczykRules } from "../../net/wire";
import { lazy } from "../../ui/page/lazy";
import { colourName } from "../colours";
import { Die } from "../Die";
import type { Game, Online, RoomOf } from "../game";
import { DEFAULT_TURN_SECONDS } from "./defaults";
import { comesHome, LAST } from "./layout";
import { PawnShape, PawnToken } from "./PawnShape";
import { paintOf } from "./paints";
import { RulesForm, SixChoice } from "./RulesForm";
import { bots, classicBots, endings, refusals, t } from "./texts";
import { settling } from "./timing";
import { Version } from "./Version";
import { describe, logLine, places, say, side } from "./words";

const loadBoard = () => import("./board/PlayArea");
const PlayArea = lazy(async () => (await loadBoard()).PlayArea, <div class="board-to-come" />);

function tension({ position }: RoomOf<"chinczyk">): number {
  const [a = 0, b = 0] = position.pawns.map(
    (pawns) => pawns.reduce((sum, at) => sum + at) / (pawns.length * LAST),
  );
  return Math.min(a, b) * (1 - Math.abs(a - b));
}

function Emblem() {
  return (
    <svg class="emblem chinczyk" viewBox="0 0 200 200" aria-hidden="true">
      <g transform="translate(140 62) rotate(14) scale(.72)">
        <Die face={6} />
      </g>
      <g transform="translate(58 104) scale(1.15)">
        <PawnShape paint="red" />
      </g>
      <g transform="translate(124 152) scale(.85)">
        <PawnShape paint="blue" />
      </g>
    </svg>
  );
}

const online: Online<RoomOf<"chinczyk">> = {
  PlayArea,
  preload: loadBoard,
  nearSeat: () => 0,
  flips: true,
  Token: ({ room, seat }) => <PawnToken paint={paintOf(room, seat)} />,
  side,
  colour: ({ seats }, seat) => colourName(seats[seat]?.colour ?? ""),
  banksTime: false,
  log: (room) => room.history.map((played) => logLine(room, played, null)),
  say,
  describe,
  sound(play) {
    if (play.type !== "pawn_moved") return play.type === "rolled" ? "roll" : "end";
    return play.captured !== null ? "capture" : comesHome(play) ? "home" : "move";
  },
  settling,
  paced: true,
  endings,
  refusals,
  rolls: (room) => room.history.flatMap(({ play }) => (play.type === "rolled" ? play.die : [])),
  tension,
  places,
  whyNoReview: ({ rules }) => rules.classic && t.noOdds,
  loadReview: () => import("./review"),
};

export const chinczyk: Game<ChinczykRules> = {
  id: "chinczyk",
  words: t,
  defaults: { game: "chinczyk", six: "same-pawn", turn_seconds: DEFAULT_TURN_SECONDS },
  Emblem,
  RulesForm,
  KeyChoice: SixChoice,
  Version,
  seatCount: ({ classic }) => classic?.players ?? 2,
  summary: ({ six, turn_seconds, classic }, venue) =>
    [
      classic ? t.classic : t.afterSix(t[six].toLowerCase()),
      classic && classic.players > 2 && t.players(classic.players),
      classic && t.pawns(classic.pawns),
      venue === "online" && (turn_seconds ? t.perDecision(turn_seconds) : t.noTimer),
    ]
      .filter(Boolean)
      .join(" · "),
  loadRulesText: () => import("./rulesText"),
  presets: { regulation: {}, dayRoom: { classic: { players: 2, pawns: 2 } } },
  bots,
  botsUnder: ({ classic }) => classic && classicBots,
  online,
};
