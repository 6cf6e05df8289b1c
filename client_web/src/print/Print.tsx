import { useNetwork } from "../lan/network";
import { isUnreachable, UnreachableWarning } from "../lan/UnreachableWarning";
import { useStream } from "../net/streams";
import type { TournamentView, TournamentYou } from "../net/wire";
import { useDesk } from "../tournament/model/desk";
import { terms } from "../tournament/model/terms";
import { IS_WEBKIT } from "../ui/browser/gesture";
import { Button } from "../ui/controls/Button";
import { LanguageButton } from "../ui/controls/LanguageButton";
import { Icon } from "../ui/Icon";
import { Placeholder } from "../ui/page/Placeholder";
import { useTitle } from "../ui/page/useTitle";
import { Diplomas } from "./diplomas/Diplomas";
import { Brackets } from "./knockout/Brackets";
import { PAPERS, usePaper } from "./paper";
import { NothingToPrint } from "./parts/NothingToPrint";
import { Cards } from "./sheets/Cards";
import { NameList } from "./sheets/NameList";
import { Protocol } from "./sheets/Protocol";
import { RoundSheets } from "./sheets/RoundSheets";
import { RuleSheets } from "./sheets/RuleSheets";
import { CrossSheets } from "./standings/CrossSheets";
import { StandingsSheets } from "./standings/StandingsSheets";
import { sheets, t } from "./texts";

type Sheet = keyof typeof sheets;

/** The page of one printout, under a bar that is not printed. */
export function Print({ id, sheet }: { id: string; sheet: string }) {
  const { view, you, refusal } = useStream<"tournament">(id);
  if (!Object.keys(sheets).includes(sheet)) return <Placeholder refusal="not_found" />;
  if (!view || !you) return <Placeholder refusal={refusal} />;
  return <Printout tournament={view} you={you} sheet={sheet as Sheet} />;
}

function Printout(props: { tournament: TournamentView; you: TournamentYou; sheet: Sheet }) {
  const { tournament, you, sheet } = props;
  const desk = useDesk(tournament.id, you);
  const network = useNetwork();
  useTitle(`${sheets[sheet]} · ${tournament.name}`);

  const paper = PAPERS[sheet];
  usePaper(paper);

  function pages() {
    if (sheet === "bracket") return <Brackets tournament={tournament} />;
    if (sheet === "cross") return <CrossSheets tournament={tournament} />;
    if (sheet === "rules") return <RuleSheets tournament={tournament} />;
    if (sheet === "names") return <NameList tournament={tournament} />;
    if (sheet === "pairings" || sheet === "slips")
      return <RoundSheets tournament={tournament} sheet={sheet} />;
    if (!desk && you.revision !== null) return <Placeholder />;
    if (sheet === "standings") return <StandingsSheets tournament={tournament} desk={desk} />;
    if (sheet === "protocol") return <Protocol tournament={tournament} desk={desk} />;
    if (!desk) return <NothingToPrint>{t.judgesOnly}</NothingToPrint>;
    if (sheet === "cards") return <Cards tournament={tournament} people={desk.people} />;
    return <Diplomas tournament={tournament} people={desk.people} />;
  }
  return (
    <div class={`printout ${IS_WEBKIT && !paper.margin ? "kept-margins" : ""}`} data-sheet={sheet}>
      <header class="print-bar">
        <a class="button small" href={`/admin/${tournament.id}`}>
          <Icon name="back" /> {terms.console}
        </a>
        <strong>{sheets[sheet]}</strong>
        <LanguageButton />
        <Button look="primary" onClick={() => print()}>
          {t.print}
        </Button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <main tabIndex={0}>
        {sheet === "cards" && network && isUnreachable() && (
          <UnreachableWarning network={network} />
        )}
        {pages()}
      </main>
    </div>
  );
}
