import { useState } from "preact/hooks";
import { gameId, gameOf } from "../../games";
import type { TournamentView } from "../../net/wire";
import { entrantsOf, existingCups } from "../../tournament/model/cups";
import { isOnDevices } from "../../tournament/model/venue";
import { useCommand } from "../../ui/commands/useCommand";
import { Confirm } from "../../ui/controls/Dialog";
import { common } from "../../ui/texts";
import { CategoryEditor, PreviewWarning } from "../categories/CategoryEditor";
import { useCategoriesPreview } from "../categories/useCategoriesPreview";
import { PointsField } from "../format/FormatField";
import { CupForm } from "../setup/CupForm";
import { DEFAULT_TABLES, type FilledSetup } from "../setup/cupSetup";
import { GameName, isNameTaken, t as otherTexts } from "../setup/OtherGameFields";
import { CupFormat } from "./CupFormat";
import { t } from "./texts";

interface Props {
  tournament: TournamentView;
  /** Null adds a cup. */
  cup: number | null;
  setup: FilledSetup;
  onClose(): void;
}

/** Changes a cup, or adds one. */
export function CupDialog({ tournament, cup, setup: initial, onClose }: Props) {
  const [run, busy] = useCommand(tournament.id);
  const [setup, setSetup] = useState(initial);
  const wasOnDevices = isOnDevices(tournament, initial);
  const [onDevices, setOnDevices] = useState(wasOnDevices);
  const game = gameId(setup.rules);
  const named = gameOf(initial.rules).words.name;
  const naming = !named && setup.rules.game === "other" ? setup.rules : null;
  const held = existingCups(tournament).map(({ rules }) => rules);
  const taken = naming !== null && isNameTaken(naming, held);
  const others = existingCups(tournament).filter(
    ({ id, rules }) => gameId(rules) === game && id !== cup,
  );
  const preview = useCategoriesPreview(tournament.id, [setup, ...others], game);
  const saved = tournament.cups[cup ?? -1];
  const drawn = Boolean(saved?.matches.length);
  const entrants = saved ? entrantsOf(tournament, saved).length : preview?.categories[0]?.people;
  // No screen could tell the two apart. A cup may keep the name that it has.
  const typed = setup.name.trim();
  const duplicate = !naming && typed !== saved?.name && others.some(({ name }) => name === typed);
  // The game's cups share its tables, so one that goes online leaves those of the others alone.
  const hadWood = tournament.tables[game] !== 0;
  const wasLastOnDevices = wasOnDevices && !others.some((each) => isOnDevices(tournament, each));
  const hasWood = setup.venue === "table" ? !onDevices : hadWood || wasLastOnDevices;
  async function save() {
    const done = await run({ type: "set_up_cup", cup, setup });
    if (!done || hasWood === hadWood) return done;
    return run({ type: "configure", tables: { [game]: hasWood ? DEFAULT_TABLES : 0 } });
  }
  return (
    <Confirm
      title={`${saved ? t.change : t.newCup}: ${named || otherTexts.other}`}
      action={common.save}
      disabled={busy || duplicate || taken || naming?.name.trim() === ""}
      onConfirm={save}
      onClose={onClose}
    >
      {naming && (
        <GameName
          rules={naming}
          taken={taken}
          onChange={(rules) => setSetup({ ...setup, rules })}
        />
      )}
      <CategoryEditor
        tournament={tournament.id}
        value={setup}
        count={preview?.categories[0]}
        alone={!others.length}
        onChange={(changes) => setSetup({ ...setup, ...changes })}
      />
      {duplicate ? (
        <p class="notice" role="status">
          {t.categoryTaken}
        </p>
      ) : (
        <PreviewWarning preview={preview} />
      )}
      {drawn ? (
        <PointsField<FilledSetup> choice={setup} onChange={setSetup} />
      ) : (
        <CupFormat
          tournament={tournament}
          setup={setup}
          entrants={entrants ?? 0}
          onChange={setSetup}
        />
      )}
      <CupForm
        setup={setup}
        drawn={drawn}
        unfolded
        onDevices={onDevices}
        onChange={(setup, onDevices) => {
          setSetup(setup);
          setOnDevices(onDevices);
        }}
      >
        {hasWood !== hadWood && others.some(({ venue }) => venue === "table") && (
          <p class="notice">{t.sharedTables}</p>
        )}
      </CupForm>
    </Confirm>
  );
}
