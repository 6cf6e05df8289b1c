/** Where a cup is played. One "at tables" with no wooden ones is on shared devices. */
import { gameId, gameOf } from "../../games";
import { texts } from "../../language";
import type { CupView, TournamentView } from "../../net/wire";
import { terms } from "./terms";

export const t = texts({ onDevices: ["Na wspólnych tabletach", "On shared tablets"] });

export function isOnDevices({ tables }: TournamentView, cup: Pick<CupView, "venue" | "rules">) {
  return cup.venue === "table" && tables[gameId(cup.rules)] === 0;
}

export function venueName(tournament: TournamentView, cup: CupView): string {
  if (isOnDevices(tournament, cup)) return t.onDevices;
  return cup.venue === "table" ? terms.venueTable : terms.venueOnline;
}

/** The cup, with the venue whose rules its players need: a shared device has those of phones. */
export function asPlayed(tournament: TournamentView, cup: CupView): CupView {
  return isOnDevices(tournament, cup) ? { ...cup, venue: "online" } : cup;
}

export function devicesFor({ devices }: TournamentView, game: string) {
  return devices.filter(({ games }) => games.includes(game)).filter(({ revoked }) => !revoked);
}

/** Each game's tables, wooden ones and shared devices together. */
export function allTables(tournament: TournamentView): Record<string, number> {
  return Object.fromEntries(
    Object.entries(tournament.tables).map(([game, wooden]) => [
      game,
      wooden + devicesFor(tournament, game).length,
    ]),
  );
}

export function rulesSummary(tournament: TournamentView, cup: CupView): string {
  return gameOf(cup.rules).summary(cup.rules, asPlayed(tournament, cup).venue);
}
