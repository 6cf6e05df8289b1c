import { useState } from "preact/hooks";
import type { TournamentView } from "../../net/wire";
import { navigate } from "../../router";
import { allMatches } from "../../tournament/model/matches";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { TextField } from "../../ui/controls/fields";
import { forgetRecent } from "../../ui/page/recent";
import { exportTournament } from "../storage/storage";
import { t } from "./texts";

export function Deletion({ tournament }: { tournament: TournamentView }) {
  const [run, busy] = useCommand(tournament.id);
  const [typed, setTyped] = useState<string | null>(null);
  const people = tournament.entries.filter(({ name }) => name).length;
  const played = allMatches(tournament.cups).filter(
    ({ match }) => match.status === "finished",
  ).length;
  const saveCopy = () => exportTournament(tournament.id);
  async function erase() {
    const done = await run({ type: "delete_tournament" });
    if (done) {
      forgetRecent(tournament.id);
      navigate("/admin", true);
    }
    return done;
  }
  return (
    <section class="card stack">
      <h2>{t.deletion}</h2>
      <p>{t.deletionHint}</p>
      <Button onClick={() => setTyped("")}>{t.delete}</Button>
      {typed !== null && (
        <Confirm
          title={`${t.delete}: ${tournament.name}`}
          action={t.delete}
          disabled={busy || typed.trim().toLowerCase() !== t.deleteWord}
          onConfirm={erase}
          onClose={() => setTyped(null)}
        >
          <p>{t.deletionHint}</p>
          <div class="notice row spread">
            <p>{t.deletionCounts(people, played)}</p>
            <Button look="small" onClick={saveCopy}>
              {t.saveCopy}
            </Button>
          </div>
          <TextField label={t.typeToDelete(t.deleteWord)} value={typed} onChange={setTyped} />
        </Confirm>
      )}
    </section>
  );
}
