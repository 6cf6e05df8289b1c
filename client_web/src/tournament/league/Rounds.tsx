import { useState } from "preact/hooks";
import type { MatchView } from "../../net/wire";
import { type CupPanelProps, EarlierGames, MatchBox } from "../match/MatchBox";
import { playersOf, roundsOf } from "../model/matches";
import { entryNames } from "../model/names";
import { roundName } from "../model/roundName";
import { currentRound, idleIn } from "./round";
import { t } from "./texts";

/** The pairs of one round, with one's own first. It follows the cup until another is chosen. */
export function Rounds(props: CupPanelProps) {
  const { tournament, cup, own } = props;
  const [chosen, choose] = useState<number | null>(null);
  const [rounds, current] = [roundsOf(cup.matches), currentRound(cup)];
  const shown = rounds.find((round) => round === chosen) ?? current;
  const mine = (match: MatchView) => Number(playersOf(match).includes(own ?? -1));
  const matches = cup.matches.filter(({ round }) => round === shown);
  return (
    <div class="stack listed rounds">
      {cup.pairing === "working" && <p class="muted">{t.pairing}</p>}
      {rounds.length > 1 && (
        <nav aria-label={t.rounds}>
          {rounds.map((round) => (
            <button
              key={round}
              type="button"
              class="button small"
              aria-label={roundName(cup, round)}
              aria-pressed={round === shown}
              onClick={() => choose(round === current ? null : round)}
            >
              {round > (cup.round_count ?? round) ? roundName(cup, round) : round}
            </button>
          ))}
        </nav>
      )}
      <h3>{roundName(cup, shown)}</h3>
      {idleIn(cup, shown).map(({ why, entries }) => (
        <p key={why}>
          {why}: {entryNames(tournament, entries)}
        </p>
      ))}
      <ol>
        {matches
          .sort((a, b) => mine(b) - mine(a))
          .map((match) => (
            <li key={match.id}>
              <MatchBox {...props} match={match} />
              <EarlierGames match={match} />
            </li>
          ))}
      </ol>
    </div>
  );
}
