import { language, texts } from "../../language";
import { server } from "../../net/connection";
import { download } from "../../net/http";
import type { TournamentView } from "../../net/wire";
import { sheetsOf } from "../../print/sheetsOf";
import { Button } from "../../ui/controls/Button";
import { showRefusal } from "../../ui/messages/toasts";
import { exportTournament } from "../storage/storage";
import { ResultsPage } from "./ResultsPage";

const t = texts({
  print: ["Do wydruku", "To print"],
  files: ["Pliki", "Files"],
  results: [(format: string) => `Wyniki (${format})`, (format: string) => `Results (${format})`],
  withCommas: ["Wyniki (CSV z przecinkami)", "Results (CSV with commas, for English Excel)"],
  whole: ["Cały turniej w jednym pliku", "The whole tournament in one file"],
  wholeHint: [
    "Do przeniesienia na inny serwer. Zawiera wiek, prywatne notatki i kody kart, więc nie udostępniaj go.",
    "For moving it to another server. It holds ages, private notes and the cards' codes, so do not share it.",
  ],
});

/** The console's section of printouts and files to download. */
export function Papers({ tournament }: { tournament: TournamentView }) {
  const { id } = tournament;
  const save = (file: string) => () =>
    download(`/api/tournaments/${id}/${file}`).catch(showRefusal);
  return (
    <div class="tiles">
      <section class="card stack">
        <h2>{t.print}</h2>
        {sheetsOf(tournament).map(([sheet, name]) => (
          <a key={sheet} class="button" href={`/print/${id}/${sheet}`}>
            {name}
          </a>
        ))}
      </section>
      <section class="card stack">
        <h2>{t.files}</h2>
        <Button onClick={save(`results.xlsx?lang=${language.value}`)}>{t.results("Excel")}</Button>
        <Button onClick={save(`results.csv?lang=${language.value}`)}>{t.results("CSV")}</Button>
        {language.value === "en" && (
          <Button onClick={save("results.csv?lang=en&separator=comma")}>{t.withCommas}</Button>
        )}
        {server.value?.organiser && (
          <>
            <Button onClick={() => exportTournament(id)}>{t.whole}</Button>
            <small>{t.wholeHint}</small>
          </>
        )}
      </section>
      <ResultsPage id={id} />
    </div>
  );
}
