import type { CupView, Note } from "../../net/wire";
import { withoutAMatch } from "../../tournament/league/texts";
import { roundName } from "../../tournament/model/roundName";
import type { Slip } from "../frame/slip";

/** The pairs of the round that was drawn or reseeded, and then whoever has no match in it. */
export function leagueSlips(cup: CupView, note: Note): Slip[] {
  const round = note.round ?? 1;
  const moved = new Set(note.after.flat().map(({ place }) => place));
  const whole = note.kind === "draw";
  const pairs = cup.matches
    .filter((match) => match.round === round)
    .filter(({ sides }) => whole || sides.every(({ place }) => moved.has(place)))
    .map(({ id, sides }) => ({
      round,
      match: id,
      sides: sides.map((side) => ({ ...side, bye: false })),
    }));
  // A bye has a place of its own. Who rests in a round robin has one place for all rounds.
  const places = [
    ...cup.byes.filter((bye) => bye.round === round),
    ...cup.matches.flatMap(({ sides }) => sides),
  ];
  const alone = cup.scores.flatMap(({ entry, card }) => {
    const kind = card.find((line) => line.round === round)?.kind;
    if (kind !== "bye" && kind !== "rest") return [];
    const place = places.find((each) => each.entry === entry)?.place ?? -1;
    if (!whole && !moved.has(place) && !note.entries.includes(entry)) return [];
    const label = `${roundName(cup, round)} · ${withoutAMatch[kind]}`;
    return { round, match: null, label, sides: [{ place, entry, feeder: null, bye: false }] };
  });
  return [...pairs, ...alone];
}
