/** What the entry form offers, and what it makes of the answers. */
import { gameId, gameNamed } from "../../games";
import type { CupView, EnterCommand, Own, TournamentView } from "../../net/wire";
import { existingCups } from "../model/cups";
import { cupName } from "../model/names";

/** One game, in which a player gets one cup. */
export interface Offer {
  game: string;
  label: string;
  /** Drawn ones too, so that nobody slips into another category because theirs has begun. */
  cups: CupView[];
  open: CupView[];
  /** The cup that the player is in now. */
  now?: CupView;
}

/** The part of `enter` that the categories decide, or else the answer that it still lacks. */
export type Sorting = Pick<EnterCommand, "games" | "cups" | "group" | "year"> | string;

/** The games that can still be entered, or left. */
export function offers(tournament: TournamentView, own: Own | null): Offer[] {
  const all = existingCups(tournament);
  return [...new Set(all.map(({ rules }) => gameId(rules)))].flatMap((game) => {
    const cups = all.filter(({ rules }) => gameId(rules) === game);
    const open = cups.filter(({ status }) => status === "entries");
    const theirs = cups.filter(({ id }) => own?.cups.includes(id));
    const [first] = open;
    if (!first || theirs.some((cup) => !open.includes(cup))) return [];
    const label = cups.length > 1 ? gameNamed(game).words.name : cupName(first);
    return { game, label, cups, open, now: theirs[0] };
  });
}
