import { useLayoutEffect, useState } from "preact/hooks";
import type { Own } from "../../net/wire";
import { RadioGroup, Select } from "../../ui/controls/fields";
import { classesOf, type Facts, sortedBy, stepFor } from "./categories";
import { t } from "./categoryTexts";
import type { Offer, Sorting } from "./offers";

const FIRST_YEAR = 1900;

interface Props {
  wanted: Offer[];
  own: Own | null;
  onChange(sorting: Sorting): void;
}

/** Games whose categories have the same names share one question. */
function questionOf({ open }: Offer): string {
  return JSON.stringify(open.map(({ name }) => name));
}

/** Asks as little as will give a player one cup in each of their games. Nothing is preset. */
export function CategoryQuestions({ wanted, own, onChange }: Props) {
  const [facts, setFacts] = useState<Facts>({ group: own?.group ?? null, year: own?.year ?? null });
  const [picked, setPicked] = useState<Record<string, number>>({});
  const needing = (fact: keyof Facts) =>
    wanted.filter((offer) => own?.can_rename !== false && sortedBy(offer) === fact);
  const [byClass, byYear] = [needing("group"), needing("year")];

  const games: string[] = [];
  const cups: number[] = [];
  const questions = new Map<string, { sharing: Offer[]; offer: Offer; chosen: number }>();
  let missing: string | undefined;
  for (const offer of wanted) {
    const next = stepFor(offer, facts, own);
    if (next.step === "sort") games.push(offer.game);
    else if (next.step === "answer") missing = next.fact === "group" ? t.chooseClass : t.chooseYear;
    else {
      const key = questionOf(offer);
      const cup = (next.step === "choose" && offer.open[picked[key] ?? -1]) || next.cup;
      if (cup) cups.push(cup.id);
      else missing ??= t.chooseCategory;
      if (next.step === "settled") continue;
      const sharing = [...(questions.get(key)?.sharing ?? []), offer];
      questions.set(key, { sharing, offer, chosen: cup ? offer.open.indexOf(cup) : -1 });
    }
  }
  const sorting = missing ?? {
    games,
    cups: cups.length ? cups : null,
    group: (byClass.length && facts.group) || null,
    year: byYear.length ? facts.year : null,
  };
  useLayoutEffect(() => onChange(sorting), [JSON.stringify(sorting)]);

  const classes = new Set([...classesOf(byClass), own?.group ?? []].flat());
  const lastYear = new Date().getFullYear() - 1;
  const years = Array.from({ length: lastYear + 1 - FIRST_YEAR }, (_, n) => lastYear - n);
  return (
    <>
      {byClass.length > 0 && (
        <Select
          label={t.whichClass}
          value={facts.group}
          options={[[null, t.choose], ...[...classes].map(option), ["", t.noClass]]}
          onChange={(group) => setFacts({ ...facts, group })}
        />
      )}
      {byYear.length > 0 && (
        <Select
          label={t.whichYear}
          value={facts.year}
          options={[[null, t.choose], ...years.map(option)]}
          onChange={(year) => setFacts({ ...facts, year })}
        />
      )}
      {[...questions].map(([key, { sharing, offer, chosen }]) => (
        <RadioGroup
          key={key}
          label={t.whichCategory(sharing.map(({ label }) => label).join(", "))}
          value={chosen}
          options={offer.open.map(({ name }, n) => [n, name || t.everybodyElse] as const)}
          onChange={(n) => setPicked({ ...picked, [key]: n })}
        />
      ))}
    </>
  );
}

function option<T>(value: T): [T, string] {
  return [value, `${value}`];
}
