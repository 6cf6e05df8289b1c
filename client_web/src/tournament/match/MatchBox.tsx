import type { MatchView } from "../../net/wire";
import { Icon } from "../../ui/Icon";
import { FitText } from "../../ui/layout/FitText";
import { common } from "../../ui/texts";
import type { CupProps } from "../model/cups";
import { lastRoom, tableOf, winnerOf } from "../model/matches";
import { sideName } from "../model/names";
import { pointsIn, pointsText } from "../model/standings";
import { matchRemark, terms } from "../model/terms";
import { t } from "./texts";

export interface CupPanelProps extends CupProps {
  own?: number | null;
  /** Makes each match a button, where it is otherwise a link to its board. */
  onPick?(match: MatchView): void;
}

/** Links to a match's earlier games. Its box leads to the last one. */
export function EarlierGames({ match }: { match: MatchView }) {
  const last = lastRoom(match);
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

export function MatchBox({
  tournament,
  cup,
  match,
  own,
  onPick,
}: CupPanelProps & { match: MatchView }) {
  const room = lastRoom(match);
  const mine = own != null && match.sides.some(({ entry }) => entry === own);
  const remark = match.outcome?.type === "tied" ? terms.tie.toLowerCase() : matchRemark(match);
  const table = tableOf(match);
  const state = table ? terms.table(table) : remark;
  // Marks a match that is played again at a real table. An online game has a link that shows it.
  const playedAgain = match.status !== "finished" && match.games.some((game) => !game.room);
  const shared = { class: `match ${match.status} ${mine ? "mine" : ""}`, "data-match": match.id };
  const body = (
    <>
      <small>
        {terms.match(match.id + 1)}
        <b>
          {match.status === "playing" && <i class="live-dot" />}
          <span>{[playedAgain && t.playedAgain, state].filter(Boolean).join(" · ")}</span>
        </b>
      </small>
      {match.sides.map((side, n) => {
        const name = sideName(tournament, cup, side);
        const won = side.entry !== null && side.entry === winnerOf(match);
        const kind = side.entry === null ? "unknown" : won ? "won" : "";
        const points = pointsIn(cup, match, side.entry);
        // Keyed by name, so that a new occupant slides in.
        return (
          <span key={`${side.place} ${name}`} class={`side ${kind}`} title={name}>
            {mine && side.entry === own ? (
              <FitText text={`${name} (${common.you})`} />
            ) : (
              <span>{name}</span>
            )}
            {points === null ? (
              won && <Icon name="check" />
            ) : (
              <b class="scored">{pointsText(points)}</b>
            )}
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
