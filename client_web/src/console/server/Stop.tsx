import { fetchJson } from "../../net/http";
import type { ServerState, TournamentListing } from "../../net/wire";
import { Confirm, Dialog } from "../../ui/controls/Dialog";
import { DialogButton } from "../../ui/controls/DialogButton";
import { showRefusal } from "../../ui/messages/toasts";
import { t } from "./texts";

interface Props {
  whyNot: ServerState["why_no_stop"];
  listings: TournamentListing[];
  onStopped(): void;
}

export function StopButton({ whyNot, listings, onStopped }: Props) {
  const running = listings.filter(({ status }) => status === "running").map(({ name }) => name);
  const stop = () =>
    fetchJson<"POST /api/server/stop">("/api/server/stop", new Blob()).then(onStopped, showRefusal);
  if (whyNot === "managed") return null;
  return (
    <DialogButton look="small" label={t.stop}>
      {(close) =>
        whyNot ? (
          <Dialog title={t.stop} onClose={close}>
            <p>{t.remote}</p>
          </Dialog>
        ) : (
          <Confirm title={t.stop} action={t.stop} onConfirm={stop} onClose={close}>
            {running.length > 0 && <p class="notice">{t.underWay(running.join(", "))}</p>}
            <p>{t.stopHint}</p>
            <p>{t.startAgain}</p>
          </Confirm>
        )
      }
    </DialogButton>
  );
}

export function Stopped() {
  return (
    <div class="page narrow centred server-stopped" role="status">
      <h1>{t.stopped}</h1>
      <p>{t.closeTab}</p>
      <p class="muted">{t.startAgain}</p>
    </div>
  );
}
