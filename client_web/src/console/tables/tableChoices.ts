import { gameNamed } from "../../games";
import type { TournamentView } from "../../net/wire";
import { terms } from "../../tournament/model/terms";

/** The tables that somebody can be tied to, as a list's options. `own` may have been taken away. */
export function tableChoices(tournament: TournamentView, own: number | null) {
  const games = Object.entries(tournament.table_numbers);
  const namesGame = tournament.distinct_tables && games.length > 1;
  const labels = new Map(own === null ? [] : [[own, terms.table(own)]]);
  for (const [game, numbers] of games) {
    const suffix = namesGame ? ` (${gameNamed(game).words.name})` : "";
    for (const number of numbers) labels.set(number, terms.table(number) + suffix);
  }
  for (const { table } of tournament.devices) labels.set(table, terms.table(table));
  return [...labels].sort(([a], [b]) => a - b);
}
