import { useState } from "preact/hooks";
import { fetchJson } from "../../net/http";
import { navigate } from "../../router";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { showRefusal } from "../../ui/messages/toasts";
import { forgetRecent } from "../../ui/page/recent";
import { useServerState } from "../server/useServerState";
import { t } from "./texts";

/** Opens the sample tournament, which it makes first if there is none. */
export function SampleButton() {
  const [busy, setBusy] = useState(false);
  function open() {
    setBusy(true);
    const order = JSON.stringify({ name: t.name, players: t.players.split(" ") });
    fetchJson<"POST /api/sample">("/api/sample", new Blob([order]))
      .then(({ id }) => navigate(`/admin/${id}`))
      .finally(() => setBusy(false))
      .catch(showRefusal);
  }
  return (
    <Button disabled={busy} onClick={open}>
      {t.watch}
    </Button>
  );
}

/** For an organiser who has no tournament yet. */
export function FirstSteps() {
  return (
    <section class="card row spread sample">
      <p>
        <strong>{t.running}</strong> {t.firstSteps}
      </p>
      <SampleButton />
    </section>
  );
}

/** At the top of the sample's console. It holds nobody's results, so one press deletes it. */
export function SampleNotice({ id }: { id: string }) {
  const [state] = useServerState();
  const [run, busy] = useCommand(id);
  async function erase() {
    if (!(await run({ type: "delete_tournament" }))) return;
    forgetRecent(id);
    navigate("/admin", true);
  }
  if (state?.sample !== id) return null;
  return (
    <section class="card row spread sample">
      <p>
        <strong>{t.isSample}</strong> {t.lookRound}
      </p>
      <a class="button primary" href={`/hall/${id}`} target="_blank" rel="noopener">
        {t.onHallScreen}
      </a>
      <Button disabled={busy} onClick={erase}>
        {t.delete}
      </Button>
    </section>
  );
}
