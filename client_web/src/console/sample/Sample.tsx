import { useState } from "preact/hooks";
import { fetchJson } from "../../net/http";
import { navigate } from "../../router";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { Button } from "../../ui/controls/Button";
import { showRefusal } from "../../ui/messages/toasts";
import { useServerState } from "../server/useServerState";
import { leaveDeleted } from "../storage/storage";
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
    <Button look="small" disabled={busy} onClick={open}>
      {t.watch}
    </Button>
  );
}

/** At the top of the sample's console. */
export function SampleNotice({ id }: { id: string }) {
  const [state] = useServerState();

  if (state?.sample !== id) return null;
  return (
    <section class="card row spread sample">
      <p>
        <strong>{t.isSample}</strong> {t.lookRound}
      </p>
      <a class="button primary" href={`/hall/${id}`} target="_blank" rel="noopener">
        {t.onHallScreen}
      </a>
      <ConfirmButton
        stream={id}
        action={t.delete}
        command={{ type: "delete_tournament" }}
        onDone={() => leaveDeleted(id)}
      >
        <p>{t.deleteHint}</p>
      </ConfirmButton>
    </section>
  );
}
