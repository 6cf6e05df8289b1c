import { useRef, useState } from "preact/hooks";
import { gameId, gameOf } from "../../games";
import type { PresetName } from "../../games/game";
import { send } from "../../net/requests";
import { navigate } from "../../router";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Checkbox, NumberField, RadioGroup, TextField } from "../../ui/controls/fields";
import { MoreOptions } from "../../ui/controls/MoreOptions";
import { showRefusal } from "../../ui/messages/toasts";
import { common } from "../../ui/texts";
import { DivisionFields } from "../categories/DivisionFields";
import { categoriesOf, hasDuplicate, UNDIVIDED } from "../categories/divisions";
import { type FormatChoice, REGULATION } from "../format/choice";
import { ExpectedField, USUALLY_EXPECTED } from "../format/ExpectedField";
import { FormatField } from "../format/FormatField";
import { t as formatTexts } from "../format/texts";
import { CupForm } from "./CupForm";
import { DEFAULT_TABLES } from "./cupSetup";
import { GameName, isNameTaken, newOtherGame, t as otherTexts } from "./OtherGameFields";
import { PresetField } from "./PresetField";
import { afterCreation, choicesOf, PRESETS } from "./presets";
import { t } from "./texts";

export function CreateForm() {
  const [run, busy] = useCommand(null);
  const [typed, setName] = useState<string | null>(null);
  const name = typed ?? t.defaultName;
  const [preset, setPreset] = useState<PresetName>("regulation");
  const [choices, setChoices] = useState(() => choicesOf(preset));
  // No default: only the organiser knows whether everyone who can reach this server is welcome.
  const [listed, setListed] = useState<boolean | null>(null);
  const [short_names, setShortNames] = useState(false);
  const [division, setDivision] = useState(UNDIVIDED);
  const categories = categoriesOf(division);
  const [reminded, remind] = useState(false);
  const question = useRef<HTMLDivElement>(null);
  const included = choices.filter((choice) => choice.included);
  const held = included.map(({ setup }) => setup.rules);
  const tables = Object.fromEntries(
    included.map(({ setup, tables }) => [gameId(setup.rules), tables]),
  );
  const [format, setFormat] = useState(REGULATION);
  const [expected, expect] = useState(USUALLY_EXPECTED);
  const field = {
    games: included.map(({ setup }) => setup),
    cupsPerGame: categories.length,
    players: Math.max(2, Math.ceil(expected / categories.length)),
    tables,
  };
  const assumed = [
    included.length > 1 && formatTexts.inAllGames,
    categories.length > 1 && formatTexts.inEachCup(common.people(field.players)),
  ]
    .filter(Boolean)
    .join(" ");

  function choosePreset(name: PresetName) {
    setPreset(name);
    setChoices(choicesOf(name));
    setFormat(PRESETS[name].format);
    expect(PRESETS[name].expected);
  }

  /** One answer holds for every game. Each cup can be given its own afterwards. */
  function chooseFormat(chosen: FormatChoice) {
    setFormat(chosen);
    setChoices(choices.map((each) => ({ ...each, setup: { ...each.setup, ...chosen } })));
  }

  function addOtherGame() {
    const setup = { ...newOtherGame(), ...format };
    setChoices([...choices, { included: true, tables: DEFAULT_TABLES, onDevices: false, setup }]);
  }

  async function submit(event: Event) {
    event.preventDefault();
    if (listed === null) {
      question.current?.querySelector("input")?.focus({ preventScroll: true });
      question.current?.scrollIntoView({ block: "center" });
      return remind(true);
    }
    const cups = included.flatMap(({ setup }) => categories.map((each) => ({ ...setup, ...each })));
    const noWood = Object.fromEntries(
      included.flatMap(({ setup, onDevices }) => (onDevices ? [[gameId(setup.rules), 0]] : [])),
    );
    const id = await run({
      type: "create_tournament",
      name,
      cups,
      tables: { ...tables, ...noWood },
      listed,
      short_names,
      distinct_tables: true,
    });
    if (!id) return;
    for (const command of afterCreation(preset, cups)) send(id, command).catch(showRefusal);
    navigate(`/admin/${id}`);
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <div class="presets">
        <h2>{t.create}</h2>
        <PresetField value={preset} onChange={choosePreset} />
      </div>
      <div class="pair">
        <div>
          <TextField label={t.name} value={name} onChange={setName} maxLength={100} required />
          <Checkbox
            label={t.shortNames}
            hint={t.shortNamesHint}
            checked={short_names}
            onChange={setShortNames}
          />
        </div>
        <div ref={question}>
          <RadioGroup<boolean | null>
            label={t.whoFinds}
            value={listed}
            options={[
              [true, t.listed, t.listedHint],
              [false, t.unlisted, t.unlistedHint],
            ]}
            onChange={setListed}
          />
          {reminded && listed === null && (
            <p class="notice" role="alert">
              {t.chooseOne}
            </p>
          )}
        </div>
      </div>
      <MoreOptions label={t.categories}>
        <DivisionFields games={included.length} division={division} onChange={setDivision} />
      </MoreOptions>
      <FormatField choice={format} field={field} onChange={chooseFormat}>
        <ExpectedField value={expected} onChange={expect} />
        {assumed && <small class="assumed">{assumed}</small>}
      </FormatField>
      <div class="cup-forms">
        {choices.map((choice, n) => {
          const { included, setup, tables, onDevices } = choice;
          const game = gameOf(setup.rules);
          const set = (changes: Partial<typeof choice>) =>
            setChoices(choices.map((each) => (each === choice ? { ...choice, ...changes } : each)));
          return (
            <div key={n} class={`cup-form stack ${included ? "held" : ""}`}>
              <div class="row tight spread">
                <Checkbox
                  label={<strong>{game.words.name.trim() || otherTexts.other}</strong>}
                  hint={game.summary(setup.rules, onDevices ? "online" : setup.venue)}
                  checked={included}
                  onChange={(included) => set({ included })}
                />
                <game.Emblem />
              </div>
              {included && setup.rules.game === "other" && (
                <GameName
                  rules={setup.rules}
                  taken={isNameTaken(setup.rules, held)}
                  onChange={(rules) => set({ setup: { ...setup, rules } })}
                />
              )}
              {included && (
                <CupForm
                  setup={setup}
                  onDevices={onDevices}
                  scheduled={preset === "evening"}
                  onChange={(setup, onDevices) => set({ setup, onDevices })}
                >
                  {setup.venue === "table" && (
                    <NumberField
                      label={onDevices ? t.deviceCount : t.tableCount}
                      min={1}
                      max={500}
                      value={tables}
                      onChange={(tables) => set({ tables })}
                    />
                  )}
                </CupForm>
              )}
            </div>
          );
        })}
        <div>
          <Button look="small" onClick={addOtherGame}>
            + {otherTexts.other}
          </Button>
        </div>
      </div>
      <div class="row create">
        <Button
          look="primary"
          submit
          disabled={
            busy ||
            !included.length ||
            hasDuplicate(categories) ||
            held.some((rules) => isNameTaken(rules, held))
          }
        >
          {t.submit}
        </Button>
        {preset === "regulation" && <small>{t.preset}</small>}
      </div>
    </form>
  );
}
