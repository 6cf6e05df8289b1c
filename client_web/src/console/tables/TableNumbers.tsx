import { gameNamed } from "../../games";
import { texts } from "../../language";
import type { TournamentView } from "../../net/wire";
import { allMatches } from "../../tournament/model/matches";
import { useCommand } from "../../ui/commands/useCommand";
import { Checkbox } from "../../ui/controls/fields";

const t = texts({
  distinct: ["Każdy stół ma inny numer", "No two games share a table number"],
  shared: ["Teraz każda gra liczy swoje stoły od 1.", "Now each game counts its tables from 1."],
  inPlay: [
    "Wywołane pary zachowują swój numer do końca partii.",
    "Pairs who have been called keep their number until their game ends.",
  ],
});

/** "1–4, 9" */
function ranges(numbers: number[]): string {
  const sorted = [...numbers].sort((a, b) => a - b);
  const firsts = sorted.filter((n, at) => sorted[at - 1] !== n - 1);
  const lasts = sorted.filter((n, at) => sorted[at + 1] !== n + 1);
  return firsts.map((first, n) => (first === lasts[n] ? first : `${first}–${lasts[n]}`)).join(", ");
}

/** The switch that numbers the tables through, with the numbers that each game then has. */
export function TableNumbers({ tournament }: { tournament: TournamentView }) {
  const [run] = useCommand(tournament.id);
  const games = Object.entries(tournament.table_numbers);
  if (games.length < 2) return null;
  const numbers = games
    .filter(([, own]) => own.length)
    .sort(([, a], [, b]) => Math.min(...a) - Math.min(...b))
    .map(([game, own]) => `${gameNamed(game).words.name}: ${ranges(own)}.`);
  const inPlay = allMatches(tournament.cups).some(({ match }) => match.table);
  const hint = [...(tournament.distinct_tables ? numbers : [t.shared]), inPlay ? t.inPlay : ""];
  return (
    <Checkbox
      label={t.distinct}
      hint={hint.join(" ").trim()}
      checked={tournament.distinct_tables}
      onChange={(distinct_tables) => run({ type: "configure", distinct_tables })}
    />
  );
}
