/** What the server reads from a PDN file. */

import type { Review } from "../../games/checkers/review";
import type { CheckersRoom, Play, Position, Rules } from "../../games/checkers/types";
import type { Played, Seat } from "../../net/protocol";
import { causes, t } from "./texts";

export interface Entry {
  number: number;
  white: string;
  black: string;
  event: string;
  date: string;
  result: string;
  rules: Rules;
  plies: number;
  problem: { move: number; text: string; cause: string; sentence: string } | null;
}

export interface Opened extends Entry {
  seats: [string, string];
  winner: Seat | null;
  history: Played<Play>[];
  positions: Position[];
  review: Review;
}

/** PDN writes "?" for what is not known. */
function known(tag: string): string {
  return /^[?.\s]*$/.test(tag) ? "" : tag;
}

/** The event, and as much of the date as is known. */
export function occasion({ event, date }: Entry): string[] {
  return [known(event), known(date).replace(/[.-]\?+|\.+$/g, "")];
}

export function players({ white, black }: Entry): string {
  return `${known(white) || t.white} – ${known(black) || t.black}`;
}

export function problemText({ number, problem }: Entry): string {
  if (!problem) return "";
  const where = [t.game(number), problem.move && t.atMove(problem.move)].filter(Boolean).join(", ");
  const quoted = problem.text ? ` (${problem.text})` : "";
  return `${where}${quoted}: ${causes[problem.cause] ?? problem.sentence}`;
}

/** The game as a finished room, which is what the boards draw. */
export function roomOf(game: Opened): CheckersRoom {
  const position = game.positions.at(-1) as Position;
  const tie = game.result === "1/2-1/2";
  return {
    id: "",
    rules: game.rules,
    origin: null,
    phase: "over",
    seats: game.seats.map((name, seat) => ({
      name: known(name) || (seat === position.white ? t.white : t.black),
      entry: null,
      ready: true,
      colour: null,
      wants_rematch: false,
      calling: false,
      bot: null,
    })),
    colours: [],
    can_tie: true,
    favoured: null,
    is_rematch: false,
    overdue: false,
    pause: null,
    turn: null,
    deadline: null,
    clocks: [null, null],
    position,
    history: game.history,
    offer: null,
    outcome:
      !game.problem && (tie || game.winner !== null) ? { winner: game.winner, reason: "" } : null,
    chance: { commitment: "", salt: "|", seed: null },
    rematch: null,
    pending: null,
    asks_age: false,
    youngest_first: false,
  };
}
