import { useState } from "preact/hooks";
import type { DamagedStream, Storage } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { showRefusal } from "../../ui/messages/toasts";
import { DeleteDialog } from "./DeleteDialog";
import { deleteDamaged, exportTournament, leaveDeleted, useStorage } from "./storage";
import { t } from "./texts";

/** Warns the organiser of a store that fills, and of damage: to one tournament, or to anything. */
export function StorageNotices({ tournament }: { tournament?: string }) {
  const storage = useStorage(tournament);
  if (!storage) return null;
  const damaged = storage.damaged.filter((each) => !tournament || each.tournament === tournament);
  return (
    <>
      {storage.nearly_full && <Fullness {...storage} />}
      {damaged.map((each) => (
        <Damage key={each.id} {...each} />
      ))}
    </>
  );
}

function Fullness({ full, used_bytes, limit_bytes }: Storage) {
  const percent = Math.min(100, Math.floor((100 * (used_bytes ?? 0)) / (limit_bytes ?? 1)));
  return (
    <p class="notice" role="status">
      <strong>{full ? t.full : t.nearlyFull(percent)}</strong> {full ? t.hasStopped : t.willStop}{" "}
      {t.makeRoom}
    </p>
  );
}

function words({ id, name, tournament }: DamagedStream): [string, string] {
  if (id === tournament) return [t.tournament(name || id), t.tournamentAdvice];
  if (!id.startsWith("r-")) return [t.other, t.otherAdvice];
  return [t.room(name || id), tournament ? `${t.roomAdvice} ${t.ruleOnIt}` : t.roomAdvice];
}

function Damage(damage: DamagedStream) {
  const { id, event, name, tournament } = damage;
  const [asking, setAsking] = useState(false);
  const [what, advice] = words(damage);
  const whole = id === tournament;
  const action = whole ? t.deleteTournament : t.deleteData;
  async function erase() {
    await deleteDamaged(id);
    if (whole) leaveDeleted(id);
  }
  const dialog = { onConfirm: () => erase().catch(showRefusal), onClose: () => setAsking(false) };
  return (
    <section class="notice stack">
      <p role="status">
        <strong>{what}</strong> {advice}
      </p>
      <small>{t.where(id, event)}</small>
      <div class="row">
        {whole && (
          <Button look="small" onClick={() => exportTournament(id)}>
            {t.saveTheRest}
          </Button>
        )}
        <Button look="small" onClick={() => setAsking(true)}>
          {action}
        </Button>
      </div>
      {asking &&
        (whole ? (
          <DeleteDialog name={name || id} {...dialog} />
        ) : (
          <Confirm title={action} action={action} {...dialog}>
            <p>{t.forGood}</p>
          </Confirm>
        ))}
    </section>
  );
}
