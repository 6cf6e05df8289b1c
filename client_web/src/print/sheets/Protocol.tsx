import { Fragment } from "preact";
import { gameNamed } from "../../games";
import { dayAndTime, timeOfDay } from "../../language";
import type { CupView, Desk, MatchView, Note, TournamentView } from "../../net/wire";
import { roundName } from "../../tournament/knockout/roundName";
import { drawnCups, drawnInto, podiumOf } from "../../tournament/model/cups";
import { withFullNames } from "../../tournament/model/desk";
import { roundsOf } from "../../tournament/model/matches";
import { cupName, entryName, pairName } from "../../tournament/model/names";
import { matchRemark, rankName, terms } from "../../tournament/model/terms";
import { bylineOf, noteText } from "../../tournament/record/noteText";
import { common } from "../../ui/texts";
import { dayOfPlay } from "../parts/dayOfPlay";
import { Letterhead } from "../parts/Letterhead";
import { NothingToPrint } from "../parts/NothingToPrint";
import { Signatures } from "../parts/Signatures";
import { sheets, t } from "../texts";

interface Props {
  tournament: TournamentView;
  cup: CupView;
}

/** The results protocol that a judge signs: each cup's podium, matches and public record. */
export function Protocol(props: { tournament: TournamentView; desk: Desk | null }) {
  // A judge signs for full names, even where the screens shorten them.
  const tournament = withFullNames(props.tournament, props.desk);
  const cups = drawnCups(tournament);
  if (!cups.length) return <NothingToPrint>{t.notDrawn}</NothingToPrint>;
  return cups.map((cup) => <CupProtocol key={cup.id} tournament={tournament} cup={cup} />);
}

function CupProtocol({ tournament, cup }: Props) {
  const facts = [
    common.people(drawnInto(cup).size),
    gameNamed(cup.rules.game).summary(cup.rules, cup.venue),
  ];
  const notes = [...tournament.record.entries()].filter(
    ([, note]) => note.cup === null || note.cup === cup.id,
  );
  const lines = notes.map(([n, note]) => <Line key={n} tournament={tournament} note={note} />);
  return (
    <article class="sheet protocol-sheet">
      <Letterhead
        tournament={tournament}
        cup={cup}
        title={`${cupName(cup)} · ${sheets.protocol}`}
        aside={dayOfPlay(tournament, [cup.id])}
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
      <h2>{t.matches}</h2>
      <Results tournament={tournament} cup={cup} />
      <h2>{t.record}</h2>
      {lines.slice(0, -1)}
      {/* Nobody should have to sign an otherwise empty page. */}
      <div class="protocol-end">
        {lines.at(-1)}
        <small>{t.asOf(dayAndTime(Date.now()))}</small>
        <Signatures judge={tournament.judges[cup.rules.game]?.name} />
      </div>
    </article>
  );
}

function remarks(match: MatchView): string {
  const ties = match.games.filter(({ tied }) => tied).length;
  return [matchRemark(match), ties > 0 && t.ties(ties)].filter(Boolean).join(", ");
}

function Results({ tournament, cup }: Props) {
  const winner = ({ outcome }: MatchView) =>
    outcome?.type === "double_walkover"
      ? terms.nobody
      : outcome && entryName(tournament, outcome.winner);
  return (
    <table>
      <thead>
        <tr>
          <th>{t.number}</th>
          <th>{t.pair}</th>
          <th>{t.winner}</th>
          <th>{t.remarks}</th>
        </tr>
      </thead>
      <tbody>
        {roundsOf(cup.matches).map((round) => (
          <Fragment key={round}>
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
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function Line({ tournament, note }: { tournament: TournamentView; note: Note }) {
  return (
    <p class="protocol-line">
      <time>{timeOfDay(note.signature.wall)}</time>
      <span>{noteText(tournament, note)}</span>
      <small>{bylineOf(note)}</small>
    </p>
  );
}
