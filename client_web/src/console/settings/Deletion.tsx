import { useState } from "preact/hooks";
import type { TournamentView } from "../../net/wire";
import { navigate } from "../../router";
import { allMatches } from "../../tournament/model/matches";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { forgetRecent } from "../../ui/page/recent";
import { DeleteDialog } from "../storage/DeleteDialog";
import { exportTournament } from "../storage/storage";
import { t as storage } from "../storage/texts";
import { t } from "./texts";

export function Deletion({ tournament }: { tournament: TournamentView }) {
  const [run, busy] = useCommand(tournament.id);
  const [asking, setAsking] = useState(false);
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
      <p>{storage.deletionHint}</p>
      <Button onClick={() => setAsking(true)}>{storage.deleteTournament}</Button>
      {asking && (
        <DeleteDialog
          name={tournament.name}
          busy={busy}
          onConfirm={erase}
          onClose={() => setAsking(false)}
        >
          <div class="notice row spread">
            <p>{t.deletionCounts(people, played)}</p>
            <Button look="small" onClick={saveCopy}>
              {t.saveCopy}
            </Button>
          </div>
        </DeleteDialog>
      )}
    </section>
  );
}
