import { useState } from "preact/hooks";
import type { CupView, MatchView, TournamentView } from "../../net/wire";
import { drawnCups } from "../../tournament/model/cups";
import { roundsOf, tableOf } from "../../tournament/model/matches";
import { cupName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { Select } from "../../ui/controls/fields";
import { NothingToPrint } from "../parts/NothingToPrint";
import { t as printTexts, sheets } from "../texts";
import { Pairings } from "./Pairings";
import { ResultSlips } from "./ResultSlips";
import { t } from "./roundTexts";

const OF_A_ROUND = ["pairings", "slips", "names"] as const;
/** In place of a round's number: the whole schedule, for a day that is run on paper. */
const ALL = 0;

/** The latest round with a match under way, or else the first that is still to be played. */
function roundToPrint({ matches }: CupView): number {
  const having = (...statuses: MatchView["status"][]) =>
    roundsOf(matches.filter(({ status }) => statuses.includes(status)));
  return (
    having("called", "playing").at(-1) ?? having("pending")[0] ?? having("finished").at(-1) ?? 1
  );
}

function fromAddress(name: string): number | null {
  const text = new URLSearchParams(location.search).get(name);
  return text ? Number(text) : null;
}

/** The pairings or the result slips of one round, under a choice of it that is not printed. */
export function RoundSheets(props: { tournament: TournamentView; sheet: "pairings" | "slips" }) {
  const { tournament, sheet } = props;
  const [chosen, choose] = useState({ cup: fromAddress("cup"), round: fromAddress("round") });
  const cups = drawnCups(tournament);
  const cup =
    cups.find(({ id }) => id === chosen.cup) ??
    cups.find(({ status }) => status !== "finished") ??
    cups[0];
  if (!cup) return <NothingToPrint>{printTexts.notDrawn}</NothingToPrint>;
  const rounds = roundsOf(cup.matches);
  const round = rounds.find((each) => each === chosen.round) ?? roundToPrint(cup);
  const table = (match: MatchView) => tableOf(match) ?? Number.MAX_SAFE_INTEGER;
  const matchesIn = (round: number) =>
    cup.matches.filter((m) => m.round === round).sort((a, b) => table(a) - table(b));
  const shown = chosen.round === ALL ? rounds : [round];
  const unseated =
    cup.venue === "table" && shown.flatMap(matchesIn).some(({ status }) => status === "pending");
  const Sheet = sheet === "pairings" ? Pairings : ResultSlips;
  return (
    <>
      <div class="print-choice row">
        {cups.length > 1 && (
          <Select
            label={t.cup}
            value={cup.id}
            options={cups.map((each) => [each.id, cupName(each)] as const)}
            onChange={(id) => choose({ cup: id, round: null })}
          />
        )}
        <Select
          label={t.round}
          value={chosen.round === ALL ? ALL : round}
          options={[
            ...rounds.map((each) => [each, roundName(cup, each)] as const),
            ...(sheet === "pairings" && rounds.length > 1 ? [[ALL, t.allRounds] as const] : []),
          ]}
          onChange={(each) => choose({ cup: cup.id, round: each })}
        />
        {OF_A_ROUND.filter((other) => other !== sheet).map((other) => (
          <a
            key={other}
            class="button small"
            href={`/print/${tournament.id}/${other}?cup=${cup.id}&round=${round}`}
          >
            {sheets[other]}
          </a>
        ))}
      </div>
      {unseated && <p class="notice print-hint">{t.noTables}</p>}
      {shown.map((each) => (
        <Sheet
          key={each}
          tournament={tournament}
          cup={cup}
          round={each}
          matches={matchesIn(each)}
        />
      ))}
    </>
  );
}
