/** The people whom an earlier list had, and this one has not. Nobody goes unless ticked. */
import type { KnownPerson } from "../../net/wire";
import { Checkbox, toggled } from "../../ui/controls/fields";
import { withClass } from "./rows";
import { t } from "./texts";

const SHOWN = 200;

interface Props {
  missing: KnownPerson[];
  ticked: number[];
  onTick(entries: number[]): void;
}

export function Missing({ missing, ticked, onTick }: Props) {
  if (!missing.length) return null;
  const removable = missing.flatMap(({ entry, drawn }) => (drawn ? [] : entry));
  return (
    <fieldset class="roster-missing">
      <legend>{t.missing(missing.length)}</legend>
      <small>{t.missingHint}</small>
      {removable.length > 1 && (
        <Checkbox
          label={t.removeAll(removable.length)}
          checked={ticked.length === removable.length}
          onChange={(all) => onTick(all ? removable : [])}
        />
      )}
      <div class="roster-grid">
        {missing
          .slice(0, SHOWN)
          .map((person) =>
            person.drawn ? (
              <p key={person.entry}>{t.drawnStays(withClass(person))}</p>
            ) : (
              <Checkbox
                key={person.entry}
                label={t.remove(withClass(person))}
                checked={ticked.includes(person.entry)}
                onChange={() => onTick(toggled(ticked, person.entry))}
              />
            ),
          )}
      </div>
      {missing.length > SHOWN && <small>{t.andMore(missing.length - SHOWN)}</small>}
    </fieldset>
  );
}
