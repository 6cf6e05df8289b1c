import { useState } from "preact/hooks";
import { forgetRecent } from "../../home/recent";
import { download } from "../../net/http";
import type { Tournament } from "../../net/protocol";
import { go } from "../../router";
import { allMatches } from "../../tournament/steps";
import { Confirm } from "../../ui/Dialog";
import { Button, TextField } from "../../ui/fields";
import { showRefusal, useCommand } from "../../ui/toasts";
import { t } from "../texts";

export function Deletion({ tournament }: { tournament: Tournament }) {
  const [run, busy] = useCommand(tournament.id);
  const [typed, setTyped] = useState<string | null>(null);
  const people = tournament.entries.filter(({ name }) => name).length;
  const played = allMatches(tournament.cups).filter(
    ({ match }) => match.status === "finished",
  ).length;
  const saveCopy = () => download(`/api/tournaments/${tournament.id}/export`).catch(showRefusal);
  async function erase() {
    const done = await run({ type: "delete_tournament" });
    if (done) {
      forgetRecent(tournament.id);
      go("/admin", true);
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
