/** The review of a game of checkers: the move that lost it. */
import { texts } from "../../language";
import type { CheckersReview, Seat } from "../../net/wire";
import type { Point } from "../../ui/browser/motion";
import type { RoomOf, Story } from "../game";
import { gridOf, pathOf } from "./squares";

const t = texts({
  title: ["ruch, który przegrał partię", "the move that lost the game"],
  text: [
    (played: string, better: string) => `Zamiast ${played} lepiej było zagrać ${better}.`,
    (played: string, better: string) => `${better} was better than ${played}.`,
  ],
  found: [
    "Według komputera o wyniku zdecydował jeden ruch:",
    "In the computer's view, one move decided the game:",
  ],
  none: [
    "Komputer nie znalazł pojedynczego błędu, który rozstrzygnąłby partię.",
    "The computer found no single mistake that decided the game.",
  ],
});

export function storyOf(room: RoomOf<"checkers">, { blunder }: CheckersReview): Story {
  // The review judges the board alone, and the side that was ahead may have tied or lost on time.
  if (!blunder || (room.outcome && room.outcome.winner !== 1 - blunder.seat))
    return { marks: [], summary: <p>{t.none}</p> };
  const { step, seat, played, better } = blunder;
  const grid = gridOf(room.rules);
  const arrow = (move: string, near: Seat) =>
    pathOf(move).map((square): Point => {
      const [x, y] = grid.centre(square, near !== room.position.white);
      return [x / grid.size, y / grid.size];
    });
  return {
    summary: <p>{t.found}</p>,
    marks: [
      {
        step,
        seat,
        title: t.title,
        text: t.text(played, better),
        arrows: (_, near) => [arrow(played, near), arrow(better, near)],
      },
    ],
  };
}
