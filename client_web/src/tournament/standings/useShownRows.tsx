import { useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import type { Row } from "../model/standings";
import { t } from "./texts";

const ALWAYS_WHOLE = 30;
const LEADERS = 10;
const NEIGHBOURS = 2;

/**
 * A long table's leaders and the rows round some entries, with a button that shows the rest.
 * `afterGap` marks a row that follows hidden ones.
 */
export function useShownRows(rows: Row[], ...entries: (number | null | undefined)[]) {
  const [whole, showWhole] = useState(false);
  const long = rows.length > ALWAYS_WHOLE;
  const centres = rows.filter(({ entry }) => entries.includes(entry));
  const near = ({ number }: Row) =>
    number <= LEADERS || centres.some((centre) => Math.abs(centre.number - number) <= NEIGHBOURS);
  const shown = (long && !whole ? rows.filter(near) : rows).map((row, n, all) => ({
    ...row,
    afterGap: row.number !== (all[n - 1]?.number ?? 0) + 1,
  }));
  const button = long && (
    <div>
      <Button look="small" onClick={() => showWhole(!whole)}>
        {whole ? t.showFewer : t.showAll(rows.length)}
      </Button>
    </div>
  );
  return [shown, button] as const;
}
