import { gameId } from "../../games";
import type { CupPlan } from "../../net/wire";
import type { CupProps } from "../../tournament/model/cups";
import { formatName } from "../../tournament/model/formatName";
import { cupName } from "../../tournament/model/names";
import { allTables } from "../../tournament/model/venue";
import { common } from "../../ui/texts";
import { SETTINGS } from "./choice";
import { planText, whyNot } from "./planText";
import { t } from "./texts";

interface Props extends CupProps {
  players: number;
  plan?: CupPlan;
}

/** What a draw would begin: the field, the format, each player's games and the time. */
export function DrawPlan({ tournament, cup, players, plan }: Props) {
  const count = allTables(tournament)[gameId(cup.rules)] ?? 0;
  const tables = cup.venue === "table" && Math.max(1, count);
  const setting = ({ format, rounds }: CupPlan) =>
    formatName({ format, rounds: SETTINGS[format].includes("rounds") ? rounds : null });
  return (
    <div class="draw-plan">
      <p>
        <strong>{cupName(cup)}:</strong> {common.people(players)}
        {plan && !plan.advice && ` · ${setting(plan)}`}
      </p>
      {plan?.advice && (
        <p class="notice">
          {whyNot(plan)} <strong>{t.instead(setting(plan))}</strong>
        </p>
      )}
      <small class="plan">
        {plan && planText([plan], plan.minutes)} {plan && tables && t.atTables(tables)}
      </small>
    </div>
  );
}
