import { useState } from "preact/hooks";
import { timeOfDay } from "../../language";
import { download, fetchJson } from "../../net/http";
import { useStream } from "../../net/streams";
import type { Backup, BackupList } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { DialogButton } from "../../ui/controls/DialogButton";
import { FileButton } from "../../ui/controls/FileButton";
import { showRefusal } from "../../ui/messages/toasts";
import { Loading } from "../../ui/page/Placeholder";
import { RestoreDialog } from "./RestoreDialog";
import { problems, reasons, refusals, t } from "./texts";
import { madeAt, useBackups } from "./useBackups";

/** For how long after a restore the console's first page offers to take it back. */
const RECENT_MS = 3_600_000;

const explain = (error: unknown) => showRefusal(error, refusals);

/** Opens the list of backups. */
export function BackupsButton() {
  return (
    <DialogButton look="small" label={t.title}>
      {(close) => (
        <Dialog title={t.title} onClose={close}>
          <Backups />
        </Dialog>
      )}
    </DialogButton>
  );
}

/** What the organiser must know without asking: a recent restore, or backups that fail. */
export function BackupNotices() {
  const [list] = useBackups();
  const [chosen, choose] = useState<Backup>();
  if (!list) return null;
  // A file that was restored by hand has no such backup, and no break.
  const before = list.backups.find(
    ({ reason, at }) => reason === "before_restore" && at > list.restored - 1000,
  );
  return (
    <>
      <Problem list={list} />
      {before && Date.now() - list.restored < RECENT_MS && (
        <div class="notice row spread">
          <p>{t.restored(timeOfDay(list.restored))}</p>
          <Button look="small" onClick={() => choose(before)}>
            {t.takeBack}
          </Button>
        </div>
      )}
      {chosen && <RestoreDialog backup={chosen} onClose={() => choose(undefined)} />}
    </>
  );
}

/** Warns of failing backups in a tournament's console, where the organiser spends the day. */
export function BackupWarning() {
  const [list] = useBackups();
  return list ? <Problem list={list} /> : null;
}

function Problem({ list: { problem } }: { list: BackupList }) {
  return (
    problem && (
      <p class="notice" role="alert">
        {problems[problem]}
      </p>
    )
  );
}

function Backups() {
  const [list, refresh] = useBackups();
  const [chosen, choose] = useState<Backup>();
  const [busy, setBusy] = useState<"making" | "uploading">();
  if (!list) return <Loading />;
  if (!list.available) return <Exports />;
  async function working(what: typeof busy, work: Promise<unknown>) {
    setBusy(what);
    await work.catch(explain);
    setBusy(undefined);
    await refresh();
  }
  const save = ({ id }: Backup) => download(`/api/backups/${id}`);
  const saveFresh = () =>
    working("making", fetchJson<"POST /api/backups">("/api/backups", new Blob()).then(save));
  const upload = (file: File) =>
    working(
      "uploading",
      fetchJson<"POST /api/backups/upload">("/api/backups/upload", file).then(choose),
    );
  return (
    <>
      <p>{t.hint}</p>
      <Problem list={list} />
      <div class="row">
        <Button look="primary" disabled={busy !== undefined} onClick={saveFresh}>
          {t.downloadNow}
        </Button>
        <FileButton label={t.fromFile} accept="" onPick={upload} />
      </div>
      {busy === "uploading" && <p role="status">{t.checking}</p>}
      {!list.backups.length && <p class="empty">{t.none}</p>}
      {list.backups.map((backup) => (
        <div key={backup.id} class="backup row spread">
          <p class="lines" id={backup.id}>
            {madeAt(backup)}
            <small>{reasons[backup.reason]}</small>
          </p>
          <div class="row">
            <Button
              look="small"
              aria-describedby={backup.id}
              onClick={() => save(backup).catch(explain)}
            >
              {t.download}
            </Button>
            <Button look="small" aria-describedby={backup.id} onClick={() => choose(backup)}>
              {t.restore}
            </Button>
          </div>
        </div>
      ))}
      {chosen && <RestoreDialog backup={chosen} onClose={() => choose(undefined)} />}
    </>
  );
}

/** On Redis a tournament's export is the only copy that the console can make. */
function Exports() {
  const { view } = useStream<"console">("console");
  return (
    <>
      <p>{t.onRedis}</p>
      {[...(view?.tournaments ?? []), ...(view?.unlisted ?? [])].map(({ id, name }) => (
        <div key={id} class="backup row spread">
          <p id={id}>{name}</p>
          <Button
            look="small"
            aria-describedby={id}
            onClick={() => download(`/api/tournaments/${id}/export`).catch(showRefusal)}
          >
            {t.download}
          </Button>
        </div>
      ))}
    </>
  );
}
