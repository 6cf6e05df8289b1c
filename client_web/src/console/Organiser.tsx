import { useState } from "preact/hooks";
import { server } from "../net/connection";
import { fetchJson } from "../net/http";
import { useStream } from "../net/streams";
import { navigate } from "../router";
import { TournamentList } from "../tournament/TournamentList";
import { Button } from "../ui/controls/Button";
import { FileButton } from "../ui/controls/FileButton";
import { showRefusal, toast } from "../ui/messages/toasts";
import { Placeholder } from "../ui/page/Placeholder";
import { useTitle } from "../ui/page/useTitle";
import { BackupNotices, BackupsButton } from "./backups/Backups";
import { FriendlyGamesButton } from "./friendly/FriendlyGames";
import { Locked } from "./Locked";
import { SampleButton } from "./sample/Sample";
import { PublicAddressButton, PublicAddressNotice } from "./server/PublicAddress";
import { StopButton, Stopped } from "./server/Stop";
import { useServerState } from "./server/useServerState";
import { CreateForm } from "./setup/CreateForm";
import { StorageNotices } from "./storage/StorageNotices";
import { t as storageTexts } from "./storage/texts";
import { t } from "./texts";

function importFile(file: File): void {
  fetchJson<"POST /api/tournaments">("/api/tournaments", file)
    .then(({ id, missing }) => {
      if (missing.length) toast(storageTexts.importedInPart);
      navigate(`/admin/${id}`);
    })
    .catch(showRefusal);
}

/** The organiser's front page: their tournaments, a new one, or one from a file. */
export function Organiser() {
  useTitle(t.title);
  const organiser = server.value?.organiser;
  const { view } = useStream<"console">(organiser ? "console" : undefined);
  const [state, refresh] = useServerState();
  // The connection that was stopped: the next one means that the server has been started again.
  const [stopped, setStopped] = useState<unknown>();
  const [unfolded, unfold] = useState(false);
  if (stopped === server.value) return <Stopped />;
  if (organiser === false) return <Locked />;
  if (!view) return <Placeholder />;
  const address = { fixed: state?.fixed_address ?? false, onChange: refresh };
  const listings = [...view.tournaments, ...view.unlisted];
  return (
    <div class="page roomy">
      <header class="row spread">
        <h1>{t.title}</h1>
        <div class="row">
          {!listings.length && <SampleButton />}
          <Button look="small" aria-expanded={unfolded} onClick={() => unfold(!unfolded)}>
            {t.server}
          </Button>
        </div>
      </header>
      {unfolded && (
        <div class="row server-buttons">
          <BackupsButton />
          <FriendlyGamesButton />
          <PublicAddressButton {...address} />
          {listings.length > 0 && !listings.some(({ id }) => id === state?.sample) && (
            <SampleButton />
          )}
          <StopButton
            whyNot={state?.why_no_stop ?? null}
            listings={listings}
            onStopped={() => setStopped(server.peek())}
          />
        </div>
      )}
      <StorageNotices />
      <BackupNotices />
      {state && <PublicAddressNotice {...address} />}
      {listings.length > 0 && (
        <section class="stack">
          <h2>{t.yours}</h2>
          <TournamentList listings={listings} base="/admin" />
        </section>
      )}
      <CreateForm />
      <div class="row">
        <FileButton label={t.import} accept=".json" onPick={importFile} />
        <small>{t.importHint}</small>
      </div>
    </div>
  );
}
