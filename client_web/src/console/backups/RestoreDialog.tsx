import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../../net/http";
import { refusalText } from "../../net/refusals";
import { type Failure, Refused } from "../../net/requests";
import type { Backup, RestorePreview, TournamentDifference } from "../../net/wire";
import { Confirm } from "../../ui/controls/Dialog";
import { refusals, t } from "./texts";
import { madeAt } from "./useBackups";

/** Says what restoring a backup would lose, and then restores it. */
export function RestoreDialog({ backup, onClose }: { backup: Backup; onClose(): void }) {
  const [preview, setPreview] = useState<RestorePreview>();
  const [failure, setFailure] = useState<Failure>();
  const [restoring, setRestoring] = useState(false);
  function fail(error: unknown) {
    setFailure(error instanceof Refused ? error.code : "unreachable");
    setRestoring(false);
  }
  useEffect(() => {
    fetchJson<"GET /api/backups/{id}/preview">(`/api/backups/${backup.id}/preview`).then(
      setPreview,
      fail,
    );
  }, [backup.id]);
  async function restore() {
    setRestoring(true);
    setFailure(undefined);
    await fetchJson<"POST /api/backups/{id}/restore">(
      `/api/backups/${backup.id}/restore?damaged=${preview?.damaged ? "accept" : "refuse"}`,
      new Blob(),
    ).catch(fail);
    return null; // the dialog stays until the page reloads, as every page does after a restore
  }
  return (
    <Confirm
      title={backup.reason === "uploaded" ? t.restoreFile : t.restoreFrom(madeAt(backup))}
      action={restoring ? t.restoring : preview?.damaged ? t.despiteDamage : t.restore}
      disabled={!preview || restoring}
      onConfirm={restore}
      onClose={onClose}
    >
      {preview ? <Losses preview={preview} /> : !failure && <p role="status">{t.checking}</p>}
      {failure && (
        <p class="notice" role="alert">
          {refusalText(failure, refusals)}
        </p>
      )}
    </Confirm>
  );
}

function Losses({ preview }: { preview: RestorePreview }) {
  const { tournaments, friendly_games, damaged } = preview;
  return (
    <>
      {damaged > 0 && (
        <p class="notice" role="alert">
          <strong>{t.damaged(damaged)}</strong>
        </p>
      )}
      <p>{t.whole}</p>
      {tournaments.map((each) => (
        <Difference key={each} {...each} />
      ))}
      {friendly_games > 0 && (
        <p class="notice lines">
          <strong>{t.friendly}</strong>
          {t.games(friendly_games)}
        </p>
      )}
      {!(tournaments.length || friendly_games) && <p class="empty">{t.same}</p>}
      <p>{t.afterwards}</p>
    </>
  );
}

function Difference({ name, now, then, games }: TournamentDifference) {
  function count(what: "people" | "results"): string {
    if (!(now && then)) return String((now ?? then)?.[what] ?? "?");
    return now[what] === then[what] ? t.unchanged(now[what]) : t.change(now[what], then[what]);
  }
  return (
    <p class="notice lines">
      <strong>{name}</strong>
      {!(now && then) && <strong>{then ? t.returns : t.removed}</strong>}
      <span>{`${t.people}: ${count("people")}`}</span>
      <span>{`${t.results}: ${count("results")}`}</span>
      {games > 0 && then && <span>{t.games(games)}</span>}
    </p>
  );
}
