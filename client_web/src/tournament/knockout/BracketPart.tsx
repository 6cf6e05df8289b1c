import type { CupView, MatchView } from "../../net/wire";
import { Icon } from "../../ui/Icon";
import { FitText } from "../../ui/layout/FitText";
import type { CupProps } from "../model/cups";
import { winnerOf } from "../model/matches";
import { sideName } from "../model/names";
import { roundName } from "../model/roundName";
import { feedersOf } from "./layout";
import type { Part } from "./parts";

/** The share of a column that its boxes take; connectors run through the rest. */
const BOX_WIDTH = 0.94;

function connectors(cup: CupView, { rounds, rows }: Part): string {
  const y = (match: MatchView) => (rows.get(match) ?? 0) + 0.5;
  const final = cup.matches.find(({ stage }) => stage === "final")?.round ?? Infinity;
  const join = (from: MatchView, to: MatchView) => {
    const [start, end] = [rounds.indexOf(from.round) + BOX_WIDTH, rounds.indexOf(to.round)];
    return `M${start} ${y(from)}H${end - (1 - BOX_WIDTH) / 2}V${y(to)}H${end}`;
  };
  return [...rows.keys()]
    .filter(({ round }) => round <= final)
    .flatMap((to) => feedersOf(cup, to).map((from) => (rows.has(from) ? join(from, to) : "")))
    .join("");
}

/** One part of a bracket, for the hall screen or a sheet. It fills the space that it is given. */
export function BracketPart({ tournament, cup, part }: CupProps & { part: Part }) {
  const { rounds, rows, height } = part;
  return (
    <div
      class="tree"
      style={{ "--rows": height, "--columns": rounds.length, "--box-width": BOX_WIDTH }}
    >
      <header>
        {rounds.map((round) => (
          <h3 key={round}>{roundName(cup, round)}</h3>
        ))}
      </header>
      <div>
        <svg
          viewBox={`0 0 ${rounds.length} ${height}`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d={connectors(cup, part)} />
        </svg>
        {[...rows].map(([match, row]) => (
          <div
            key={match.id}
            class="tree-cell"
            style={{ "--row": row, "--column": rounds.indexOf(match.round) }}
          >
            <Pairing tournament={tournament} cup={cup} match={match} />
          </div>
        ))}
      </div>
    </div>
  );
}

export function Pairing({ tournament, cup, match }: CupProps & { match: MatchView }) {
  return (
    <div class="pairing" data-match={match.id} data-status={match.status}>
      <b>{match.id + 1}</b>
      {match.sides.map((side) => {
        const fate = side.entry === winnerOf(match) ? "through" : "beaten";
        const kind = side.entry === null ? "open" : match.outcome ? fate : "";
        return (
          <p key={side.place} class={kind}>
            <FitText text={sideName(tournament, cup, side)} class={kind === "open" ? "" : "who"} />
            {kind === "through" && <Icon name="check" />}
          </p>
        );
      })}
    </div>
  );
}
