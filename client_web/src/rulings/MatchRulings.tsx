import type { Seen } from "../net/wire";
import type { MatchProps } from "../tournament/model/matches";
import { playersOf } from "../tournament/model/matches";
import { pairName } from "../tournament/model/names";
import { terms } from "../tournament/model/terms";
import { Correction } from "./Correction";
import { wordsFor } from "./formatWords";
import { MoveToDevice } from "./MoveToDevice";
import { RulingButton } from "./RulingButton";
import { canEndTied } from "./results";
import { TableMatter } from "./TableMatter";
import { t } from "./texts";
import { t as undoTexts } from "./undo/texts";
import { UndoButton } from "./undo/UndoButton";
import { useAuthority } from "./useAuthority";
import { useWinnerField } from "./useWinnerField";
import { VenueChange } from "./VenueChange";

/** The rulings that suit a match as it stands. */
export function MatchRulings(props: MatchProps) {
  const { tournament, cup, match } = props;
  const [stream, pair] = [tournament.id, pairName(tournament, cup, match)];
  const ids = { cup: cup.id, match: match.id };
  const players = playersOf(match);
  const [walkoverWinner, walkoverField] = useWinnerField(tournament, players, [
    [null, t.bothAbsent, wordsFor(cup).bothAbsent],
  ]);
  const mayTie = canEndTied(props);
  const [awarded, awardField] = useWinnerField(
    tournament,
    players,
    mayTie ? [[null, terms.tie]] : [],
  );
  const { mayRule, includesMe } = useAuthority(tournament);
  if (!mayRule(cup, players)) return includesMe(players) && <p class="notice">{t.ownMatch}</p>;
  const undo = (action: string) => (
    <UndoButton tournament={tournament} target={{ type: "undo_result", ...ids }} action={action} />
  );
  if (match.status === "finished") {
    return (
      <>
        {players.length === 2 && undo(undoTexts.undoResult)}
        <Correction {...props} />
      </>
    );
  }
  const [first, second] = players;
  if (first === undefined || second === undefined) return null;

  // What the judge saw, so that the server can refuse a ruling on a match that has changed.
  const seen: Seen = { players: [first, second], started: match.status === "playing" };
  return (
    <>
      {!includesMe(players) && <TableMatter {...props} />}
      <MoveToDevice {...props} />
      {match.games.length > 0 && undo(undoTexts.undoTie)}
      {match.status === "playing" ? (
        <>
          <RulingButton
            stream={stream}
            subject={pair}
            action={mayTie ? t.awardOrTie : t.awardGame}
            reason="conduct"
            command={
              awarded === undefined ? null : { type: "award", ...ids, winner: awarded, seen }
            }
          >
            {awardField}
            <p class="muted">{t.awardHint}</p>
          </RulingButton>
          <RulingButton
            key={match.attempt}
            stream={stream}
            subject={pair}
            action={t.orderRepeat}
            reason="technical"
            command={{ type: "order_replay", ...ids, attempt: match.attempt }}
          >
            <p>{t.repeatHint}</p>
          </RulingButton>
        </>
      ) : (
        <VenueChange {...props} />
      )}
      <RulingButton
        key={JSON.stringify(seen)} // the form closes if the pair changes or starts meanwhile
        stream={stream}
        subject={pair}
        action={t.walkover}
        reason="absent"
        command={
          walkoverWinner === undefined
            ? null
            : { type: "walkover", ...ids, winner: walkoverWinner, seen }
        }
      >
        {walkoverField}
      </RulingButton>
    </>
  );
}
