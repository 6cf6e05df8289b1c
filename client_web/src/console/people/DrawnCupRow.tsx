import type { CupView, TournamentView, WithdrawCommand } from "../../net/wire";
import { wordsFor } from "../../rulings/formatWords";
import { RulingButton } from "../../rulings/RulingButton";
import { cupName, entryName } from "../../tournament/model/names";
import { whyLeft } from "../../tournament/standings/words";
import { SitOut } from "../rounds/SitOut";
import { BringBack } from "./BringBack";
import { t } from "./peopleTexts";

/** A person's part in a cup that has been drawn, with withdrawal and disqualification. */
export function DrawnCupRow(props: {
  tournament: TournamentView;
  cup: CupView;
  entry: number;
  mayRule: boolean;
}) {
  const { tournament, cup, entry, mayRule } = props;
  const left = whyLeft(tournament, cup, entry);
  const disqualified = tournament.entries[entry]?.disqualified.includes(cup.id);
  const command: WithdrawCommand = { type: "withdraw", cup: cup.id, entry };
  const shared = {
    stream: tournament.id,
    subject: `${entryName(tournament, entry)} · ${cupName(cup)}`,
  };
  return (
    <div class="row in-cup">
      <span class="grow">
        {cupName(cup)} {left && <small>{left}</small>}
      </span>
      <div class="row">
        {left && <BringBack tournament={tournament} cup={cup.id} entry={entry} />}
        {mayRule && !left && <SitOut tournament={tournament} cup={cup} entry={entry} />}
        {mayRule && !left && cup.status !== "finished" && (
          <RulingButton {...shared} action={t.withdraw} reason="own_request" command={command}>
            <p>{wordsFor(cup).withdrawal}</p>
          </RulingButton>
        )}
        {mayRule && !disqualified && (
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
