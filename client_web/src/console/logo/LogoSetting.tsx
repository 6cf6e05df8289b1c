import { useState } from "preact/hooks";
import { texts } from "../../language";
import { fetchJson } from "../../net/http";
import type { TournamentView } from "../../net/wire";
import { Logo } from "../../tournament/Logo";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { FileButton } from "../../ui/controls/FileButton";
import { showRefusal } from "../../ui/messages/toasts";
import { MOST_MEGABYTES, smallPng } from "./smallPng";

const t = texts({
  title: ["Logo szkoły", "The school's logo"],
  hint: [
    `Pojawi się na ekranie sali, dyplomach i stronie z wynikami. Obraz lub zdjęcie do ${MOST_MEGABYTES} MB; zmniejszy się samo.`,
    `It appears on the hall screen, the diplomas and the results page. A picture or photo of up to ${MOST_MEGABYTES} MB, which is made small for you.`,
  ],
  add: ["Dodaj logo", "Add a logo"],
  change: ["Zmień logo", "Change the logo"],
  remove: ["Usuń logo", "Remove the logo"],
  sending: ["Wysyłam…", "Sending…"],
});

const refusals = texts({
  bad_file: [
    "Przeglądarka nie umie otworzyć tego pliku jako obrazu. Wybierz PNG, JPG albo SVG.",
    "The browser cannot open that file as a picture. Choose a PNG, JPG or SVG.",
  ],
  too_large: [
    `Ten plik ma ponad ${MOST_MEGABYTES} MB. Wybierz mniejszy.`,
    `That file has over ${MOST_MEGABYTES} MB. Choose a smaller one.`,
  ],
});

export function LogoSetting({ tournament }: { tournament: TournamentView }) {
  const [run] = useCommand(tournament.id);
  const [sending, setSending] = useState(false);
  async function upload(file: File) {
    setSending(true);
    try {
      const path = `/api/tournaments/${tournament.id}/logo` as const;
      await fetchJson<"POST /api/tournaments/{id}/logo">(path, await smallPng(file));
    } catch (error) {
      showRefusal(error, refusals);
    } finally {
      setSending(false);
    }
  }
  return (
    <section class="card stack logo-setting">
      <h2>{t.title}</h2>
      <Logo tournament={tournament} />
      <p>{t.hint}</p>
      <div class="row">
        <FileButton label={tournament.logo ? t.change : t.add} accept="image/*" onPick={upload} />
        {tournament.logo && (
          <Button look="plain" onClick={() => run({ type: "remove_logo" })}>
            {t.remove}
          </Button>
        )}
        <small role="status">{sending && t.sending}</small>
      </div>
    </section>
  );
}
