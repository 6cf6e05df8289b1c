import type { ComponentChildren } from "preact";
import { gameOf, playsOnline, whyMissing } from "../../games";
import { dayAndTime } from "../../language";
import type { Rules, Venue } from "../../net/wire";
import { t as rulingTexts } from "../../rulings/texts";
import { terms } from "../../tournament/model/terms";
import { t as venueTexts } from "../../tournament/model/venue";
import { Checkbox, NumberField, RadioGroup } from "../../ui/controls/fields";
import { MoreOptions } from "../../ui/controls/MoreOptions";
import { SETTINGS } from "../format/choice";
import { type FilledSetup, READY_SECONDS } from "./cupSetup";
import { Minutes, Ties } from "./OtherGameFields";
import { t } from "./texts";

/** A time as a `datetime-local` field wants it: in this device's time zone. */
function localTime(wall: number): string {
  return new Date(wall - new Date(wall).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

interface Props {
  setup: FilledSetup;
  unfolded?: boolean;
  /** Whether the start time is asked for outside the folded options. */
  scheduled?: boolean;
  /** From the draw on, the rules of play are fixed. */
  drawn?: boolean;
  /** Whether its tables are all shared devices, and none is wooden. */
  onDevices: boolean;
  onChange(setup: FilledSetup, onDevices: boolean): void;
  /** Fields that depend on the venue, shown below it. */
  children?: ComponentChildren;
}

export function CupForm(props: Props) {
  const { setup, unfolded, scheduled, drawn, onDevices, onChange, children } = props;
  const game = gameOf(setup.rules);
  const set = (changes: Partial<FilledSetup>) => onChange({ ...setup, ...changes }, onDevices);
  const { ready_seconds, starts_at } = setup;
  const place = onDevices && setup.venue === "table" ? "devices" : setup.venue;
  const venue = place === "devices" ? "online" : place; // a device has the options of phones
  const missing = whyMissing(game);
  const other = !drawn && setup.rules.game === "other" ? setup.rules : null;
  const rulesForm = { rules: setup.rules, venue, onChange: (rules: Rules) => set({ rules }) };
  const startTime = venue === "online" && !drawn && (
    <label class="field">
      <span>{t.startsAt}</span>
      <input
        type="datetime-local"
        min={localTime(Date.now())}
        defaultValue={starts_at === null ? "" : localTime(starts_at)}
        onChange={({ currentTarget }) =>
          set({ starts_at: new Date(currentTarget.value).getTime() || null })
        }
      />
      <small>{starts_at ? terms.startsAt(dayAndTime(starts_at)) : t.startsAtHint}</small>
    </label>
  );
  return (
    <>
      {missing && (
        <p class="notice">
          {t.tablesOnly(game.words.name)} <small lang="en">{missing}</small>
        </p>
      )}
      {(playsOnline(game) || venue === "online") && (
        <RadioGroup<Venue | "devices">
          label={t.venue}
          value={place}
          options={[
            ["online", terms.venueOnline],
            ["table", terms.venueTable],
            ["devices", venueTexts.onDevices],
          ]}
          onChange={(to) =>
            onChange(
              { ...setup, venue: to === "online" ? to : "table", starts_at: null },
              to === "devices",
            )
          }
        />
      )}
      {children}
      {scheduled && startTime}
      {drawn && game.online && <small>{rulingTexts.venueHint}</small>}
      {!drawn && game.Version && <game.Version {...rulesForm} />}
      {!drawn && game.KeyChoice && <game.KeyChoice {...rulesForm} />}
      {other && <Ties {...rulesForm} rules={other} />}
      <MoreOptions label={t.options} open={unfolded}>
        {other && <Minutes {...rulesForm} rules={other} />}
        {!drawn && <game.RulesForm {...rulesForm} />}
        <RadioGroup
          label={t.pace}
          value={setup.judged}
          options={[
            [true, t.judged, t.judgedHint],
            [false, t.unjudged, t.unjudgedHint],
          ]}
          onChange={(judged) => set({ judged })}
        />
        {SETTINGS[setup.format].includes("playing_on") && (
          <Checkbox
            label={t.playingOn}
            hint={t.playingOnHint}
            checked={setup.playing_on}
            onChange={(playing_on) => set({ playing_on })}
          />
        )}
        {venue === "online" && (
          <>
            <Checkbox
              label={t.readyLimit}
              checked={ready_seconds !== null}
              onChange={(on) => set({ ready_seconds: on ? READY_SECONDS : null })}
            />
            {ready_seconds !== null && (
              <NumberField
                label={t.readyMinutes}
                min={1}
                max={1440}
                value={Math.ceil(ready_seconds / 60)}
                onChange={(minutes) => set({ ready_seconds: minutes * 60 })}
              />
            )}
            {!scheduled && startTime}
          </>
        )}
      </MoreOptions>
    </>
  );
}
