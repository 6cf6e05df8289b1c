/** The ways into the roster's dialog. */
import { useState } from "preact/hooks";
import { server } from "../../net/connection";
import type { TournamentView } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { FileButton } from "../../ui/controls/FileButton";
import { lastList } from "./lastList";
import { RosterDialog } from "./RosterDialog";
import { ENDINGS, picked, type Source } from "./source";
import { t } from "./texts";

function useDialog(tournament: TournamentView) {
  const [opened, open] = useState<{ first: Source | null } | null>(null);
  return {
    open: (first: Source | null) => open({ first }),
    pick: async (file: File) => open({ first: await picked(file) }),
    dialog: opened && (
      <RosterDialog tournament={tournament} first={opened.first} onClose={() => open(null)} />
    ),
  };
}

/** While `urgent`, a second button goes straight to choosing a file. */
export function RosterButton(props: { tournament: TournamentView; urgent: boolean }) {
  const { open, pick, dialog } = useDialog(props.tournament);
  if (!server.value?.organiser) return null;
  return (
    <>
      <Button look={props.urgent ? "primary" : undefined} onClick={() => open(null)}>
        {t.add}
      </Button>
      {props.urgent && <FileButton label={t.fromFile} accept={ENDINGS} onPick={pick} />}
      {dialog}
    </>
  );
}

/** Previews the last list again, with its corrections, or asks for it if this tab has none. */
export function ReadAgainButton({ tournament }: { tournament: TournamentView }) {
  const { open, dialog } = useDialog(tournament);
  if (!server.value?.organiser) return null;
  return (
    <>
      <Button onClick={() => open(lastList(tournament.id)?.source ?? null)}>{t.readAgain}</Button>
      {dialog}
    </>
  );
}
