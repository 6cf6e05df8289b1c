import { useEffect, useRef } from "preact/hooks";
import type { CupView, MatchView } from "../../net/wire";
import { storedSignal } from "../../storage";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { type CupPanelProps, EarlierGames, MatchBox } from "../match/MatchBox";
import { roundName } from "../model/roundName";
import { feedersOf, type Layout, layOut } from "./layout";
import { t } from "./texts";

/** The share of a column that its boxes take; connectors run through the rest. */
const BOX_WIDTH = 0.86;

/**
 * Whether the viewer chose a list over the tree. Until they choose, large text gets the list, which
 * needs no sideways scrolling and cuts no name short.
 */
const listed = storedSignal<boolean | null>("bracket-listed", null);
const CRAMPED = "(max-width: 17em)";

/** A whole bracket that scrolls, for a phone or the console. */
export function Bracket(props: CupPanelProps) {
  const { cup } = props;
  const layout = layOut(cup);
  const { rounds, rows, height } = layout;
  const scroller = useRef<HTMLElement>(null);
  const current = rounds.findIndex(([, matches]) => matches.some((m) => m.status !== "finished"));
  const column = current < 0 ? rounds.length - 1 : current;
  const columns = rounds.length;
  const asList = listed.value ?? matchMedia(CRAMPED).matches;
  const switchView = () => {
    listed.value = !asList;
  };
  useEffect(() => {
    const element = scroller.current;
    element?.scrollTo({ left: (element.scrollWidth / columns) * column });
  }, [column, columns, asList]);

  return (
    <div>
      <div class="row end">
        <Button look="plain" onClick={switchView}>
          <Icon name={asList ? "tree" : "list"} /> {asList ? t.asTree : t.asList}
        </Button>
      </div>
      <section
        ref={scroller}
        class={`bracket ${asList ? "listed" : "branched"}`}
        aria-label={t.bracket}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
      >
        <div style={{ "--rows": height, "--columns": columns }}>
          <svg viewBox={`0 0 ${columns} ${height}`} preserveAspectRatio="none" aria-hidden="true">
            <path d={connectors(cup, layout)} />
          </svg>
          {rounds.map(([round, matches]) => (
            <section key={round}>
              <h3>{roundName(cup, round)}</h3>
              <ol>
                {matches.map((match) => (
                  <li key={match.id} style={{ "--row": rows.get(match) }}>
                    <MatchBox {...props} match={match} />
                    <EarlierGames match={match} />
                  </li>
                ))}
              </ol>
            </section>
          ))}
        </div>
      </section>
    </div>
  );
}

function connectors(cup: CupView, { rounds, rows, roots }: Layout): string {
  const first = rounds[0]?.[0] ?? 0;
  const y = (match: MatchView) => (rows.get(match) ?? 0) + 0.5;
  const join = (from: MatchView, to: MatchView) => {
    const column = to.round - first;
    return `M${from.round - first + BOX_WIDTH} ${y(from)}H${column - (1 - BOX_WIDTH) / 2}V${y(to)}H${column}`;
  };
  const finalRound = cup.matches.find(({ stage }) => stage === "final")?.round;
  return cup.matches
    .flatMap((match) => {
      if (match.stage === "knockout") return feedersOf(cup, match).map((from) => join(from, match));
      return match.round === finalRound ? roots.map((from) => join(from, match)) : [];
    })
    .join("");
}
