import type { Cup, Tournament } from "../../net/protocol";
import { RulingButton } from "../../rulings/RulingButton";
import { cupName, entryName } from "../../tournament/model/names";
import { t } from "./peopleTexts";

export function DrawnCupRow(props: {
  tournament: Tournament;
  cup: Cup;
  entry: number;
  rules: boolean;
}) {
  const { tournament, cup, entry, rules } = props;
  const left = tournament.entries[entry]?.left.includes(cup.id);
  const barred = tournament.entries[entry]?.disqualified.includes(cup.id);
  const command = { type: "withdraw", cup: cup.id, entry };
  const shared = {
    stream: tournament.id,
    subject: `${entryName(tournament, entry)} · ${cupName(cup)}`,
  };
  return (
    <div class="row in-cup">
      <span class="grow">
        {cupName(cup)} {left && <small>{barred ? t.disqualified : t.withdrawn}</small>}
      </span>
      <div class="row">
        {rules && !left && cup.status !== "finished" && (
          <RulingButton {...shared} action={t.withdraw} reason="own_request" command={command}>
            <p>{t.withdrawHint}</p>
          </RulingButton>
        )}
        {rules && !barred && (
          <RulingButton
            {...shared}
            action={t.disqualify}
            reason="conduct"
            command={{ ...command, disqualify: true }}
          >
            <p>{t.disqualifyHint}</p>
          </RulingButton>
        )}
      </div>
    </div>
  );
}
