import "./bracket.css";
import { useEffect, useRef } from "preact/hooks";
import type { Cup, Match, Tournament } from "../net/protocol";
import { remembered } from "../storage";
import { Button } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { common } from "../ui/texts";
import { feedersOf, type Layout, layOut } from "./layout";
import { matchStatuses, t } from "./texts";
import { roundName, sideName } from "./wording";

/** The share of a column that its cards take; lines run through the rest. */
const CARD = 0.86;

/** A list needs no sideways scrolling and cuts no name short, so large text starts with it. */
const listed = remembered<boolean | null>("bracket-listed", null);
const CRAMPED = "(max-width: 17em)";

interface Props {
  tournament: Tournament;
  cup: Cup;
  own?: number | null;
  /** Makes each match a button, where it is otherwise a link to its board. */
  onPick?(match: Match): void;
}

export function Bracket(props: Props) {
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
            <path d={lines(cup, layout)} />
          </svg>
          {rounds.map(([round, matches]) => (
            <section key={round}>
              <h3>{roundName(cup, round)}</h3>
              <ol>
                {matches.map((match) => (
                  <li key={match.id} style={{ "--row": rows.get(match) }}>
                    <MatchCard {...props} match={match} />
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

function lines(cup: Cup, { rounds, rows, roots }: Layout): string {
  const first = rounds[0]?.[0] ?? 0;
  const y = (match: Match) => (rows.get(match) ?? 0) + 0.5;
  const join = (from: Match, to: Match) => {
    const column = to.round - first;
    return `M${from.round - first + CARD} ${y(from)}H${column - (1 - CARD) / 2}V${y(to)}H${column}`;
  };
  const finalRound = cup.matches.find(({ stage }) => stage === "final")?.round;
  return cup.matches
    .flatMap((match) => {
      if (match.stage === "knockout") return feedersOf(cup, match).map((from) => join(from, match));
      return match.round === finalRound ? roots.map((from) => join(from, match)) : [];
    })
    .join("");
}

/** The card leads to a match's last game, and these to the ones before it. */
function EarlierGames({ match }: { match: Match }) {
  const last = roomOf(match);
  const links = match.games.flatMap(({ room }, n) =>
    room && room !== last ? (
      <a key={room} href={`/replay/${room}`} aria-label={t.replayOfGame(n + 1, match.id + 1)}>
        <Icon name="rewind" /> {t.game(n + 1)}
      </a>
    ) : (
      []
    ),
  );
  return links.length ? <p class="earlier">{links}</p> : null;
}

function roomOf(match: Match): string | null | undefined {
  return match.room ?? match.games.at(-1)?.room;
}

function MatchCard({ tournament, cup, match, own, onPick }: Props & { match: Match }) {
  const room = roomOf(match);
  const mine = own != null && match.sides.some(({ entry }) => entry === own);
  const state = match.table
    ? t.table(match.table.number)
    : matchStatuses[match.status === "finished" ? (match.how ?? "played") : match.status];
  // After an online game, its own link says as much.
  const replayed = match.status !== "finished" && match.games.some((game) => !game.room);
  const shared = { class: `match ${match.status} ${mine ? "mine" : ""}`, "data-match": match.id };
  const body = (
    <>
      <small>
        {t.match(match.id + 1)}
        <b>
          {match.status === "playing" && <i class="live-dot" />}
          <span>{[replayed && t.replay, state].filter(Boolean).join(" · ")}</span>
        </b>
      </small>
      {match.sides.map((side, n) => {
        const name = sideName(tournament, cup, side);
        const won = side.entry !== null && side.entry === match.winner;
        const kind = side.entry === null ? "unknown" : won ? "won" : "";
        // Keyed by name, so that a new occupant slides in.
        return (
          <span key={`${side.place} ${name}`} class={`side ${kind}`} title={name}>
            <span>{name}</span>
            {mine && side.entry === own && <em> ({common.you})</em>}
            {won && <Icon name="check" />}
            {won && <span class="unseen"> ({t.winner})</span>}
            {n === 0 && <span class="unseen"> {t.against} </span>}
          </span>
        );
      })}
    </>
  );
  if (onPick) {
    return (
      <button type="button" {...shared} onClick={() => onPick(match)}>
        {body}
      </button>
    );
  }
  return room ? (
    <a {...shared} href={`/${match.status === "finished" ? "replay" : "r"}/${room}`}>
      {body}
    </a>
  ) : (
    <div {...shared}>{body}</div>
  );
}
