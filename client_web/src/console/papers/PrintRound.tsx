import { texts } from "../../language";
import type { CupView } from "../../net/wire";

const t = texts({ print: ["Wydrukuj rundę", "Print the round"] });

/** Leads to the pairings of the round in play, and from there to its slips and its list of names. */
export function PrintRound({ id, cup }: { id: string; cup: CupView }) {
  if (!cup.matches.some(({ table }) => table) && !(cup.venue === "table" && cup.matches.length))
    return null;
  return (
    <a class="button small" href={`/print/${id}/pairings?cup=${cup.id}`}>
      {t.print}
    </a>
  );
}
