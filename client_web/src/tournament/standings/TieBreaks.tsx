import { ask } from "../../net/requests";
import type { Sum, TournamentView } from "../../net/wire";
import { useAnswer } from "../../ui/hooks/useAnswer";
import { common } from "../../ui/texts";
import type { CupPanelProps } from "../match/MatchBox";
import { entryName } from "../model/names";
import { pointsText, type Row } from "../model/standings";
import { t, tieBreakNames, tieBreaksExplained } from "./texts";

type Props = CupPanelProps & { row: Row };

/** The server's sums for a row, asked for again when a result changes any of their terms. */
function useSums({ tournament, cup, row }: Props): Sum[] | "failed" {
  const opponents = cup.scores.filter(({ entry }) => row.card.some((x) => x.opponent === entry));
  const facts = JSON.stringify([row.card, row.tie_breaks, opponents.map(({ points }) => points)]);
  const explain = () =>
    ask(tournament.id, { type: "explain_score", cup: cup.id, entry: row.entry }).then(
      ({ sums }) => sums,
      () => "failed" as const,
    );
  return useAnswer(explain, [facts]) ?? [];
}

export function TieBreaks(props: Props) {
  const { tournament, cup, row } = props;
  const sums = useSums(props);
  const merit = ({ points, tie_breaks }: Pick<Row, "points" | "tie_breaks">) =>
    [points, ...tie_breaks].join();
  const parted = cup.scores.some(
    (other, n) => merit(other) === merit(row) && (cup.ranks[n] ?? row.rank) !== row.rank,
  );
  return (
    <>
      <h3>{t.whenLevel}</h3>
      <p>{t.firstDifference}</p>
      {cup.tie_breaks.map((name, n) => {
        const sum = sums === "failed" ? undefined : sums[n];
        return (
          <section key={name} class="tie-break">
            <h4>
              {n + 1}. {tieBreakNames[name]}: <b>{pointsText(row.tie_breaks[n] ?? 0)}</b>
            </h4>
            <p>{tieBreaksExplained[name]}</p>
            {sum ? (
              <Addition tournament={tournament} sum={sum} />
            ) : (
              <small>{sums === "failed" ? common.notLoaded : common.loading}</small>
            )}
          </section>
        );
      })}
      {row.rank !== null && parted && <p class="notice">{t.byPlayOff}</p>}
    </>
  );
}

/** A sum written in a column, as at school. */
function Addition({ tournament, sum }: { tournament: TournamentView; sum: Sum }) {
  const { terms } = sum;
  if (!terms.length) return <small>{t.nothingToAdd}</small>;
  const first = terms.find(({ counted }) => counted);
  const notes = [
    terms.some(({ own }) => own) && t.aboutOwn,
    ...terms.map(
      ({ line, added }) =>
        added > 0 && t.aboutAdded(entryName(tournament, line.opponent), pointsText(added)),
    ),
  ].filter(Boolean);
  return (
    <>
      <ol>
        {terms.map((term) => {
          const { line, value, counted, own } = term;
          const who = own ? t.ownPoints(line.round) : entryName(tournament, line.opponent);
          return (
            <li key={`${line.round} ${line.match}`} class={counted ? "" : "muted"}>
              <span>
                {who} {!counted && `(${t.leftOut})`}
              </span>
              {counted ? (
                <b>{`${term === first ? "" : "+ "}${pointsText(value)}`}</b>
              ) : (
                <s>{pointsText(value)}</s>
              )}
            </li>
          );
        })}
        <li class="total">
          <b>= {pointsText(sum.value)}</b>
        </li>
      </ol>
      {notes.length > 0 && <small>{notes.join(" ")}</small>}
    </>
  );
}
