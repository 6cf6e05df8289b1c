import type { ComponentChildren } from "preact";
import { timeOfDay } from "../../language";
import type { Desk, MatchView, TournamentView } from "../../net/wire";
import type { CupProps } from "../../tournament/model/cups";
import { drawnCups, drawnInto, podiumOf } from "../../tournament/model/cups";
import { withFullNames } from "../../tournament/model/desk";
import { formatTitle } from "../../tournament/model/formatName";
import { roundsOf, tieStands } from "../../tournament/model/matches";
import { cupName, entryName, pairName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { matchRemark, rankName, terms } from "../../tournament/model/terms";
import { rulesSummary } from "../../tournament/model/venue";
import { bylineOf, noteText } from "../../tournament/record/noteText";
import { common } from "../../ui/texts";
import { asOfNow, dayOf, dayOfPlay } from "../parts/dates";
import { Letterhead } from "../parts/Letterhead";
import { NothingToPrint } from "../parts/NothingToPrint";
import { Signatures } from "../parts/Signatures";
import { TeamSheet } from "../standings/TeamSheet";
import { CategoryPodiums, Places } from "../standings/tables";
import { sheets, t } from "../texts";
import { type ProtocolLine, protocolLines } from "./protocolLines";

/** The results protocol that a judge signs: each cup's places, rulings and matches. */
export function Protocol(props: { tournament: TournamentView; desk: Desk | null }) {
  // A judge signs for full names, even where the screens shorten them.
  const tournament = withFullNames(props.tournament, props.desk);
  const cups = drawnCups(tournament);
  if (!cups.length) return <NothingToPrint>{t.notDrawn}</NothingToPrint>;
  return (
    <>
      {cups.map((cup) => (
        <CupProtocol key={cup.id} tournament={tournament} cup={cup} desk={props.desk} />
      ))}
      <TeamSheet tournament={tournament} aside={dayOfPlay(tournament, cups)} />
    </>
  );
}

function CupProtocol({ tournament, cup, desk }: CupProps & { desk: Desk | null }) {
  const facts = [
    common.people(drawnInto(cup).size),
    formatTitle(cup),
    rulesSummary(tournament, cup),
  ];
  const day = dayOfPlay(tournament, [cup]);
  const lines = protocolLines(tournament.record, cup.id);
  return (
    <article class="sheet protocol-sheet">
      <Letterhead
        tournament={tournament}
        cup={cup}
        title={`${cupName(cup)} · ${sheets.protocol}`}
        aside={day}
      />
      <p class="in-force">{facts.filter(Boolean).join(" · ")}</p>
      {cup.status !== "finished" && <p class="notice">{t.unfinished}</p>}
      <ol class="protocol-podium">
        {podiumOf(cup).map(({ entry, rank }) => (
          <li key={entry}>
            <span>{rankName(rank)}</span>
            <b>{entryName(tournament, entry)}</b>
          </li>
        ))}
      </ol>
      <CategoryPodiums tournament={tournament} cup={cup} />
      {cup.scores.length > 0 && (
        <>
          <h2>{t.places}</h2>
          <Places tournament={tournament} cup={cup} desk={desk} />
        </>
      )}
      <h2>{t.record}</h2>
      {lines.map((each) => (
        <Line key={each.line} tournament={tournament} day={day} {...each} />
      ))}
      <h2>{t.matches}</h2>
      <Results tournament={tournament} cup={cup}>
        <small>{asOfNow()}</small>
        <Signatures tournament={tournament} cups={[cup]} />
      </Results>
    </article>
  );
}

function remarks(match: MatchView): string {
  const ties = tieStands(match) ? 0 : match.games.filter(({ tied }) => tied).length;
  return [matchRemark(match), ties > 0 && t.ties(ties)].filter(Boolean).join(", ");
}

/** `children` share a page with the last round, so that nobody signs an otherwise empty one. */
function Results({ tournament, cup, children }: CupProps & { children: ComponentChildren }) {
  const rounds = roundsOf(cup.matches);
  const winner = ({ outcome }: MatchView) =>
    outcome?.type === "double_walkover"
      ? terms.nobody
      : outcome && (outcome.type === "tied" ? terms.tie : entryName(tournament, outcome.winner));
  return (
    <table class="protocol-matches">
      <thead>
        <tr>
          <th>{t.number}</th>
          <th>{t.pair}</th>
          <th>{t.winner}</th>
          <th>{t.remarks}</th>
        </tr>
      </thead>
      {rounds.map((round) => (
        <tbody key={round}>
          <tr class="protocol-round">
            <th colSpan={4}>{roundName(cup, round)}</th>
          </tr>
          {cup.matches
            .filter((match) => match.round === round)
            .map((match) => (
              <tr key={match.id} data-match={match.id}>
                <td>{match.id + 1}</td>
                <td>{pairName(tournament, cup, match)}</td>
                <td>
                  <b>{winner(match)}</b>
                </td>
                <td>{remarks(match)}</td>
              </tr>
            ))}
          {round === rounds.at(-1) && (
            <tr class="protocol-end">
              <td colSpan={4}>{children}</td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}

/** A line from another day than the letterhead's gives its own. */
function Line(props: ProtocolLine & { tournament: TournamentView; day: string }) {
  const { tournament, note, undone } = props;
  const day = dayOf(note.signature.wall);
  const text = noteText(tournament, note);
  return (
    <p class="protocol-line">
      <time>{timeOfDay(note.signature.wall)}</time>
      <span>
        {undone ? (
          <>
            <s>{text}</s> ({t.undone})
          </>
        ) : (
          text
        )}
      </span>
      <small>
        {day !== props.day && `${day} · `}
        {bylineOf(note)}
      </small>
    </p>
  );
}
