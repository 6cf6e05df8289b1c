import { server } from "../net/connection";
import { fetchJson } from "../net/http";
import { organiserKey } from "../net/identity";
import type { TournamentCard } from "../net/protocol";
import { useStream } from "../net/streams";
import { go, useTitle } from "../router";
import { TournamentList } from "../tournament/TournamentList";
import { Absent } from "../ui/Absent";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { showRefusal } from "../ui/toasts";
import { CreateForm } from "./settings/CreateForm";
import { t } from "./texts";

function importFile(file: File): void {
  fetchJson<{ id: string }>("/api/tournaments", file)
    .then(({ id }) => go(`/admin/${id}`))
    .catch(showRefusal);
}

export function Organiser() {
  useTitle(t.title);
  const organiser = server.value?.organiser;
  const { view } = useStream<Record<string, TournamentCard[]>>(organiser ? "console" : undefined);
  if (organiser === false) return <Locked />;
  if (!view) return <Absent />;
  const cards = Object.values(view).flat();
  return (
    <div class="page roomy">
      <h1>{t.title}</h1>
      {cards.length > 0 && (
        <section class="stack">
          <h2>{t.yours}</h2>
          <TournamentList cards={cards} base="/admin" />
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

export function Locked() {
  return (
    <div class="page narrow centred">
      <i class="trophy">
        <Icon name="lock" />
      </i>
      <h1>{t.locked}</h1>
      <p class="muted">
        {organiserKey.value && !server.value?.organiser ? t.wrongKey : t.lockedHint}
      </p>
    </div>
  );
}
