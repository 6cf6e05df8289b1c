import { Button } from "../../ui/controls/Button";
import { Checkbox, RadioGroup } from "../../ui/controls/fields";
import { common } from "../../ui/texts";
import { CategoryEditor, PreviewWarning } from "./CategoryEditor";
import { BY_CLASS, categoriesOf, type Division, hasDuplicate, ownDivision } from "./divisions";
import { t } from "./texts";
import { useCategoriesPreview } from "./useCategoriesPreview";

interface Props {
  /** Left out while the tournament is being created. */
  tournament?: string;
  /** How many games get a cup for each category. Podiums have none, and may overlap. */
  games?: number;
  division: Division;
  onChange(division: Division): void;
}

/** Chooses the categories that every game gets: a preset, or one's own. */
export function DivisionFields({ tournament, games, division, onChange }: Props) {
  const { preset, bySex, own } = division;
  const categories = categoriesOf(division);
  const preview = useCategoriesPreview(tournament, categories);
  const setOwn = (own: Division["own"]) => onChange({ ...division, own });
  const presets = BY_CLASS.map(
    (ranges, n) => [n, ranges.length ? t.manyClasses(ranges.join(" / ")) : t.undivided] as const,
  );
  function choose(preset: number | null) {
    const begins = preset === null && !own.length;
    onChange({ ...division, preset, own: begins ? ownDivision(categories).own : own });
  }
  return (
    <div class="division stack">
      <RadioGroup<number | null>
        label={t.division}
        value={preset}
        options={[...presets, [null, t.own]]}
        onChange={choose}
      />
      {preset !== null && (
        <Checkbox
          label={t.bySex}
          checked={bySex}
          onChange={(bySex) => onChange({ ...division, bySex })}
        />
      )}
      {preset !== null && preview && categories.length > 1 && (
        <div role="status">
          {categories.map(({ name }, n) => (
            <p key={name}>
              <strong>{name}:</strong> {common.people(preview.categories[n]?.people ?? 0)}
            </p>
          ))}
        </div>
      )}
      {preset === null && (
        <div class="own-categories">
          {own.map((each, n) => (
            <div key={each.key} class="cup-form held stack">
              <CategoryEditor
                tournament={tournament}
                value={each}
                count={preview?.categories[n]}
                alone={own.length === 1}
                onChange={(changed) =>
                  setOwn(own.map((other) => (other === each ? { ...each, ...changed } : other)))
                }
              />
              {own.length > 1 && (
                <div>
                  <Button
                    look="small"
                    aria-label={`${t.remove}: ${each.name}`}
                    onClick={() => setOwn(own.filter((other) => other !== each))}
                  >
                    {t.remove}
                  </Button>
                </div>
              )}
            </div>
          ))}
          <div>
            <Button
              onClick={() =>
                setOwn([...own, { name: "", category: null, key: (own.at(-1)?.key ?? 0) + 1 }])
              }
            >
              {t.add}
            </Button>
          </div>
        </div>
      )}
      {hasDuplicate(categories) && (
        <p class="notice" role="status">
          {t.nameTaken}
        </p>
      )}
      <PreviewWarning preview={preview && (games ? preview : { ...preview, misfits: 0 })} />
      {games && categories.length > 1 && <small>{t.cupCount(games * categories.length)}</small>}
    </div>
  );
}
