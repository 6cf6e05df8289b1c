import { useState } from "preact/hooks";
import type { TournamentView } from "../net/wire";
import { resultName } from "../tournament/tables/table";
import { RadioGroup } from "../ui/controls/fields";
import { t } from "./texts";

type Winner = number | null | undefined;

/**
 * Radio buttons for a winner among `entries`, and the choice: null for nobody, undefined for none.
 */
export function useWinnerField(
  tournament: TournamentView,
  entries: number[],
  nobody?: [label: string, hint?: string],
) {
  const [picked, pick] = useState<Winner>(undefined);
  const options = [
    ...entries.map((entry) => [entry, resultName(tournament, entry)] as const),
    ...(nobody ? [[null, ...nobody] as const] : []),
  ];
  const winner = options.some(([value]) => value === picked) ? picked : undefined;
  const field = (
    <RadioGroup<Winner> label={t.result} value={winner} options={options} onChange={pick} />
  );
  return [winner, field] as const;
}
