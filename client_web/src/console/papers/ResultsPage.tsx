import { useState } from "preact/hooks";
import { language, texts } from "../../language";
import { server } from "../../net/connection";
import { download } from "../../net/http";
import { Button } from "../../ui/controls/Button";
import { Checkbox } from "../../ui/controls/fields";
import { showRefusal } from "../../ui/messages/toasts";

const t = texts({
  title: ["Na stronę szkoły", "For the school's site"],
  hint: [
    "Wyniki i logo w jednym pliku HTML, z imionami jak „Łucja Ż.” i bez roczników.",
    "The results and the logo in one HTML file, with names such as “Łucja Ż.” and no years of birth.",
  ],
  full: ["Pełne imiona i nazwiska", "Full names"],
  fullHint: [
    "Tylko jeśli masz zgodę na ich publikację.",
    "Only if you have consent to publish them.",
  ],
  save: ["Pobierz stronę z wynikami", "Download the results page"],
});

export function ResultsPage({ id }: { id: string }) {
  const [full, setFull] = useState(false);
  const query = `lang=${language.value}${full ? "&names=full" : ""}`;
  const save = () => download(`/api/tournaments/${id}/results.html?${query}`).catch(showRefusal);
  return (
    <section class="card stack">
      <h2>{t.title}</h2>
      <p>{t.hint}</p>
      {server.value?.organiser && (
        <Checkbox label={t.full} hint={t.fullHint} checked={full} onChange={setFull} />
      )}
      <Button onClick={save}>{t.save}</Button>
    </section>
  );
}
