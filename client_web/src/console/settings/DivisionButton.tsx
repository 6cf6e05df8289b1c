import { useState } from "preact/hooks";
import { gameId, gameNamed } from "../../games";
import type { CupView, TournamentView } from "../../net/wire";
import { drawnCups, existingCups } from "../../tournament/model/cups";
import { useCommand } from "../../ui/commands/useCommand";
import { Confirm } from "../../ui/controls/Dialog";
import { DialogButton } from "../../ui/controls/DialogButton";
import { common } from "../../ui/texts";
import { DivisionFields } from "../categories/DivisionFields";
import { categoriesOf, divisionOf, hasDuplicate } from "../categories/divisions";
import { t as categoryTexts } from "../categories/texts";
import { t } from "./texts";

/** Gives the same categories to every game that has no drawn cup. */
export function DivisionButton({ tournament }: { tournament: TournamentView }) {
  const begun = drawnCups(tournament).map(({ rules }) => gameId(rules));
  const cups = existingCups(tournament).filter(({ rules }) => !begun.includes(gameId(rules)));
  if (!cups.length) return null;
  return (
    <DialogButton label={categoryTexts.forAllGames}>
      {(close) => <DivisionDialog stream={tournament.id} cups={cups} onClose={close} />}
    </DialogButton>
  );
}

function DivisionDialog(props: { stream: string; cups: CupView[]; onClose(): void }) {
  const { stream, cups, onClose } = props;
  const [run, busy] = useCommand(stream);
  const games = [...new Set(cups.map(({ rules }) => gameId(rules)))];
  const [division, setDivision] = useState(() => {
    const byGame = games.map((game) => cups.filter(({ rules }) => gameId(rules) === game));
    return divisionOf(byGame.reduce((most, each) => (each.length > most.length ? each : most)));
  });
  const categories = categoriesOf(division);
  return (
    <Confirm
      title={categoryTexts.forAllGames}
      action={common.save}
      disabled={busy || hasDuplicate(categories)}
      onConfirm={() => run({ type: "set_categories", categories })}
      onClose={onClose}
    >
      <p>{t.divisionHint(games.map((game) => gameNamed(game).words.name).join(", "))}</p>
      <DivisionFields
        tournament={stream}
        games={games.length}
        division={division}
        onChange={setDivision}
      />
    </Confirm>
  );
}
