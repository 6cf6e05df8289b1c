import type { TournamentView } from "../../net/wire";
import { allMatches } from "../../tournament/model/matches";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { DialogButton } from "../../ui/controls/DialogButton";
import { DeleteDialog } from "../storage/DeleteDialog";
import { exportTournament, leaveDeleted } from "../storage/storage";
import { t as storage } from "../storage/texts";
import { t } from "./texts";

export function Deletion({ tournament }: { tournament: TournamentView }) {
  const [run, busy] = useCommand(tournament.id);
  const people = tournament.entries.filter(({ name }) => name).length;
  const played = allMatches(tournament.cups).filter(
    ({ match }) => match.status === "finished",
  ).length;
  const saveCopy = () => exportTournament(tournament.id);
  async function erase() {
    const done = await run({ type: "delete_tournament" });
    if (done) leaveDeleted(tournament.id);
    return done;
  }
  return (
    <section class="card stack">
      <h2>{t.deletion}</h2>
      <p>{storage.deletionHint}</p>
      <DialogButton label={storage.deleteTournament}>
        {(close) => (
          <DeleteDialog name={tournament.name} busy={busy} onConfirm={erase} onClose={close}>
            <div class="notice row spread">
              <p>{t.deletionCounts(people, played)}</p>
              <Button look="small" onClick={saveCopy}>
                {t.saveCopy}
              </Button>
            </div>
          </DeleteDialog>
        )}
      </DialogButton>
    </section>
  );
}
