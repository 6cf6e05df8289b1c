/** What the server reads from a PDN file, in words and as a room. */

import type { RoomOf } from "../../games/game";
import type { CheckersPdnGame, CheckersPdnSummary } from "../../net/wire";
import { causes, t } from "./texts";

/** PDN writes "?" for what is not known. */
function known(tag: string): string {
  return /^[?.\s]*$/.test(tag) ? "" : tag;
}

/** The event, and as much of the date as is known. */
export function occasion({ event, date }: CheckersPdnSummary): string[] {
  return [known(event), known(date).replace(/[.-]\?+|\.+$/g, "")];
}

/** In the order of the score, which gives the first mover's points first. */
export function players({ white, black, white_starts }: CheckersPdnSummary): string {
  const names = [known(white) || t.white, known(black) || t.black];
  return (white_starts ? names : names.reverse()).join(" – ");
}

export function problemText({ number, problem }: CheckersPdnSummary): string {
  if (!problem) return "";
  const where = [t.game(number), problem.move && t.atMove(problem.move)].filter(Boolean).join(", ");
  const quoted = problem.text ? ` (${problem.text})` : "";
  return `${where}${quoted}: ${causes[problem.cause]}`;
}

/** The game as a finished room, which is what the boards draw. */
export function roomOf(game: CheckersPdnGame): RoomOf<"checkers"> {
  const position = game.positions.at(-1);
  if (!position) throw new Error("a game has at least its starting position");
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
      offers: 0,
      table: null,
    })),
    colours: [],
    waits: false,
    listed: false,
    hidden: false,
    ended_by_organiser: false,
    can_tie: true,
    favoured: null,
    is_rematch: false,
    overdue: false,
    pause: null,
    turn: null,
    deadline: null,
    clocks: [null, null],
    position,
    history: game.history.map((step) => ({ ...step, at: 0, spent: 0 })), // a file has no times
    offer: null,
    outcome:
      !game.problem && (tie || game.winner !== null) ? { winner: game.winner, reason: "" } : null,
    chance: { commitment: "", salt: "|", seed: null },
    rematch: null,
    pending: null,
    asks_age: false,
    youngest_first: false,
    tied: tie,
  };
}
