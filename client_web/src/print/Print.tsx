import { useState } from "preact/hooks";
import { useNetwork } from "../console/network/network";
import { isUnreachable, Unreachable } from "../console/network/Reach";
import { useDesk } from "../net/desk";
import type { Tournament, TournamentYou } from "../net/protocol";
import { useStream } from "../net/streams";
import { useTitle } from "../router";
import { Absent } from "../ui/Absent";
import { Button, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { LanguageButton } from "../ui/LanguageButton";
import { Brackets } from "./Brackets";
import { Cards } from "./Cards";
import { Diplomas, type Selection } from "./Diplomas";
import { Nothing } from "./furniture";
import { Protocol } from "./Protocol";
import { RuleSheets } from "./RuleSheets";
import { sheets, t } from "./texts";

type Sheet = keyof typeof sheets;

export function Print({ id, sheet }: { id: string; sheet: string }) {
  const { view, you, refusal } = useStream<Tournament, TournamentYou>(id);
  if (!Object.keys(sheets).includes(sheet)) return <Absent refusal="not_found" />;
  if (!view || !you) return <Absent refusal={refusal} />;
  return <Printout tournament={view} you={you} sheet={sheet as Sheet} />;
}

function Printout(props: { tournament: Tournament; you: TournamentYou; sheet: Sheet }) {
  const { tournament, you, sheet } = props;
  const [selection, select] = useState<Selection>("both");
  const desk = useDesk(tournament.id, you);
  const network = useNetwork();
  useTitle(`${sheets[sheet]} · ${tournament.name}`);

  function pages() {
    if (sheet === "bracket") return <Brackets tournament={tournament} />;
    if (sheet === "rules") return <RuleSheets tournament={tournament} />;
    if (!desk && you.revision !== null) return <Absent />;
    if (sheet === "protocol") return <Protocol tournament={tournament} desk={desk} />;
    if (!desk) return <Nothing>{t.judgesOnly}</Nothing>;
    if (sheet === "cards") return <Cards tournament={tournament} people={desk.people} />;
    return <Diplomas tournament={tournament} people={desk.people} selection={selection} />;
  }
  const selections = (["both", "podium", "takingPart"] as const).map((s) => [s, t[s]] as const);
  return (
    <div class="printout" data-sheet={sheet}>
      <header class="print-bar">
        <a class="button small" href={`/admin/${tournament.id}`}>
          <Icon name="back" /> {t.back}
        </a>
        <strong>{sheets[sheet]}</strong>
        {sheet === "diplomas" && desk && (
          <Select label={t.which} value={selection} options={selections} onChange={select} />
        )}
        <LanguageButton />
        <Button look="primary" onClick={() => print()}>
          {t.print}
        </Button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <main tabIndex={0}>
        {sheet === "cards" && network && isUnreachable() && <Unreachable network={network} />}
        {pages()}
      </main>
    </div>
  );
}
