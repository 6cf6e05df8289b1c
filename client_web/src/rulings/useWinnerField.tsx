import { useState } from "preact/hooks";
import type { TournamentView } from "../net/wire";
import { resultName } from "../tournament/tables/table";
import { RadioGroup } from "../ui/controls/fields";
import { t } from "./texts";

/**
 * Radio buttons for a winner among `entries` or one of the `others`, which name nobody. The choice
 * is undefined until one is made.
 */
export function useWinnerField<Other extends string | null = never>(
  tournament: TournamentView,
  entries: number[],
  others: [value: Other, label: string, hint?: string][] = [],
) {
  type Choice = number | Other | undefined;
  const [picked, pick] = useState<Choice>(undefined);
  const options = [
    ...entries.map((entry) => [entry, resultName(tournament, entry)] as const),
    ...others,
  ];
  const choice = options.some(([value]) => value === picked) ? picked : undefined;
  const field = (
    <RadioGroup<Choice> label={t.result} value={choice} options={options} onChange={pick} />
  );
  return [choice, field] as const;
}
