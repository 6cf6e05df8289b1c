import { gameId } from "../../games";
import { RulesBody } from "../../games/Rules";
import type { TournamentView } from "../../net/wire";
import { existingCups } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { asPlayed, rulesSummary, venueName } from "../../tournament/model/venue";
import { Letterhead } from "../parts/Letterhead";
import { sheets } from "../texts";

export function RuleSheets({ tournament }: { tournament: TournamentView }) {
  return existingCups(tournament).map((cup) => {
    const judge = tournament.judges[gameId(cup.rules)];
    const facts = [
      venueName(tournament, cup),
      rulesSummary(tournament, cup),
      judge && `${terms.judge}: ${judge.name}`,
    ];
    return (
      <article key={cup.id} class="sheet rules-sheet">
        <Letterhead tournament={tournament} cup={cup} title={`${cupName(cup)} · ${sheets.rules}`} />
        <p class="in-force">{facts.filter(Boolean).join(" · ")}</p>
        <RulesBody rules={cup.rules} cup={asPlayed(tournament, cup)} />
      </article>
    );
  });
}
