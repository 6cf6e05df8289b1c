import { useEffect, useState } from "preact/hooks";
import { gameNamed, playsOnline } from "../../games";
import type { Tournament } from "../../net/protocol";
import { ask } from "../../net/requests";
import { isDisputed, reportOf, resultName } from "../../tournament/AtTable";
import { type CupMatch, playersOf } from "../../tournament/steps";
import { t as words } from "../../tournament/texts";
import { entryName, pairName } from "../../tournament/wording";
import { Choice } from "../../ui/fields";
import { showRefusal } from "../../ui/toasts";
import { Ruling } from "../forms/Ruling";
import { t } from "../texts";

type Props = CupMatch & { tournament: Tournament };
type Winner = number | null | undefined;

/** The choice of a winner among some entries, and perhaps of nobody. */
function useWinner(
  tournament: Tournament,
  entries: number[],
  nobody?: [label: string, hint?: string],
) {
  const [picked, pick] = useState<Winner>(undefined);
  const options = [
    ...entries.map((entry) => [entry, resultName(tournament, entry)] as const),
    ...(nobody ? [[null, ...nobody] as const] : []),
  ];
  const winner = options.some(([value]) => value === picked) ? picked : undefined;
  const field = (
    <Choice<Winner> label={t.result} value={winner} options={options} onChange={pick} />
  );
  return [winner, field] as const;
}

/** The rulings that suit a match as it stands. */
export function MatchRulings(props: Props) {
  const { tournament, cup, match } = props;
  const [stream, pair] = [tournament.id, pairName(tournament, cup, match)];
  const ids = { cup: cup.id, match: match.id };
  const players = playersOf(match);
  const [walker, walkoverField] = useWinner(tournament, players, [t.bothAbsent, t.bothAbsentHint]);
  const [awarded, awardField] = useWinner(tournament, players);
  if (match.status === "finished") return players.length ? <Correction {...props} /> : null;
  if (players.length < 2) return null;

  const seen = { players, started: match.status === "playing" };
  const atTable = match.table !== null || (!match.room && cup.venue === "table");
  return (
    <>
      {match.table && isDisputed(match.table) && <Dispute {...props} />}
      {match.status === "playing" ? (
        <>
          <Ruling
            stream={stream}
            subject={pair}
            action={t.awardGame}
            reason="conduct"
            command={
              awarded === undefined ? null : { type: "award", ...ids, winner: awarded, seen }
            }
          >
            {awardField}
            <p class="muted">{t.awardHint}</p>
          </Ruling>
          <Ruling
            key={match.attempt}
            stream={stream}
            subject={pair}
            action={t.orderReplay}
            reason="technical"
            command={{ type: "order_replay", ...ids, attempt: match.attempt }}
          >
            <p>{t.replayHint}</p>
          </Ruling>
        </>
      ) : (
        (!atTable || playsOnline(gameNamed(cup.rules.game))) && (
          <Ruling
            stream={stream}
            subject={pair}
            action={atTable ? t.moveOnline : t.moveToTable}
            reason="technical"
            command={{ type: "set_venue", ...ids, venue: atTable ? "online" : "table" }}
          >
            <p>{t.venueHint}</p>
          </Ruling>
        )
      )}
      <Ruling
        key={JSON.stringify(seen)} // the form closes if the pair changes or starts meanwhile
        stream={stream}
        subject={pair}
        action={t.walkover}
        reason="absent"
        command={walker === undefined ? null : { type: "walkover", ...ids, winner: walker, seen }}
      >
        {walkoverField}
      </Ruling>
    </>
  );
}

export function Dispute({ tournament, cup, match }: Props) {
  const canTie = gameNamed(cup.rules.game).canTie;
  const [winner, field] = useWinner(tournament, playersOf(match), canTie ? [words.tie] : undefined);
  return (
    <Ruling
      stream={tournament.id}
      subject={pairName(tournament, cup, match)}
      action={t.settle}
      look="primary"
      reason="mistake"
      command={winner === undefined ? null : reportOf({ cup, match }, winner)}
    >
      {match.table?.claims.map(({ by, winner }) => (
        <p key={by}>{t.claims(entryName(tournament, by), resultName(tournament, winner))}</p>
      ))}
      {field}
    </Ruling>
  );
}

function Correction({ tournament, cup, match }: Props) {
  const players = playersOf(match);
  const others = players.filter((entry) => entry !== match.winner);
  const [winner, field] = useWinner(
    tournament,
    others,
    players.length === 2 ? [t.playAgain] : undefined,
  );
  const [preview, setPreview] = useState<{ voids: number[]; podium: boolean } | null>(null);
  useEffect(() => {
    ask<typeof preview>(tournament.id, { type: "preview_correction", cup: cup.id, match: match.id })
      .then(setPreview)
      .catch(showRefusal);
  }, [tournament.id, cup, match.id]);
  const command = { type: "correct", cup: cup.id, match: match.id, winner, voids: preview?.voids };
  const returning = players.filter((entry) => {
    const { left = [], disqualified = [] } = tournament.entries[entry] ?? {};
    return (
      left.includes(cup.id) && (winner === null ? !disqualified.includes(cup.id) : winner === entry)
    );
  });
  const voided = preview?.voids.flatMap((id) => cup.matches[id] ?? []) ?? [];
  return (
    <Ruling
      stream={tournament.id}
      subject={pairName(tournament, cup, match)}
      action={t.correct}
      reason="mistake"
      command={preview && winner !== undefined ? command : null}
    >
      {field}
      {returning.length > 0 && (
        <p class="notice">
          {t.returning(returning.map((n) => entryName(tournament, n)).join(", "))}
        </p>
      )}
      <div class={voided.length || preview?.podium ? "notice" : "muted"}>
        <strong>{voided.length ? t.voids : t.voidsNothing}</strong>
        <ul class="voids">
          {voided.map((each) => (
            <li key={each.id}>
              {words.match(each.id + 1)}: {pairName(tournament, cup, each)}
            </li>
          ))}
        </ul>
        {preview?.podium && t.voidsPodium}
      </div>
    </Ruling>
  );
}
