import { useState } from "preact/hooks";
import { fetchJson } from "../../net/http";
import { navigate } from "../../router";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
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

/** At the top of the sample's console. */
export function SampleNotice({ id }: { id: string }) {
  const [state] = useServerState();
  const [run, busy] = useCommand(id);
  const [asking, setAsking] = useState(false);
  async function erase() {
    const done = await run({ type: "delete_tournament" });
    if (done) {
      forgetRecent(id);
      navigate("/admin", true);
    }
    return done;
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
      <Button onClick={() => setAsking(true)}>{t.delete}</Button>
      {asking && (
        <Confirm
          title={t.delete}
          action={t.delete}
          disabled={busy}
          onConfirm={erase}
          onClose={() => setAsking(false)}
        >
          <p>{t.deleteHint}</p>
        </Confirm>
      )}
    </section>
  );
}
