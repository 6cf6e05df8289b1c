import "./console.css";
import { server } from "../net/connection";
import type { TournamentCard } from "../net/protocol";
import { useStream } from "../net/streams";
import { useTitle } from "../router";
import { TournamentList } from "../tournament/TournamentList";
import { Absent } from "../ui/Absent";
import { Icon } from "../ui/Icon";
import { CreateForm } from "./CreateForm";
import { t } from "./texts";

export function Organiser() {
  useTitle(t.title);
  const organiser = server.value?.organiser;
  const { view } = useStream<Record<string, TournamentCard[]>>(organiser ? "console" : undefined);
  if (organiser === false) return <Locked />;
  if (!view) return <Absent />;
  const cards = Object.values(view).flat();
  return (
    <div class="page">
      <h1>{t.title}</h1>
      {cards.length > 0 && (
        <section class="stack">
          <h2>{t.yours}</h2>
          <TournamentList cards={cards} base="/admin" />
        </section>
      )}
      <CreateForm />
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
      <p class="muted">{t.lockedHint}</p>
    </div>
  );
}
