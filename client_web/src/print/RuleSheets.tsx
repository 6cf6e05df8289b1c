import { gameNamed } from "../games";
import { RulesBody } from "../games/Rules";
import type { Tournament } from "../net/protocol";
import { heldCups } from "../tournament/steps";
import { t as words } from "../tournament/texts";
import { cupName } from "../tournament/wording";
import { Letterhead } from "./furniture";
import { sheets } from "./texts";

export function RuleSheets({ tournament }: { tournament: Tournament }) {
  return heldCups(tournament).map((cup) => {
    const judge = tournament.judges[cup.rules.game];
    const facts = [
      cup.venue === "online" ? words.venueOnline : words.venueTable,
      gameNamed(cup.rules.game).summary(cup.rules, cup.venue),
      judge && `${words.judge}: ${judge.name}`,
    ];
    return (
      <article key={cup.id} class="sheet rules-sheet">
        <Letterhead tournament={tournament} cup={cup} title={`${cupName(cup)} · ${sheets.rules}`} />
        <p class="in-force">{facts.filter(Boolean).join(" · ")}</p>
        <RulesBody rules={cup.rules} cup={cup} />
      </article>
    );
  });
}
