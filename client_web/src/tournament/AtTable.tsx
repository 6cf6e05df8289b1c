import { useState } from "preact/hooks";
import { gameNamed } from "../games";
import type { Command, Table, Tournament } from "../net/protocol";
import { Confirm } from "../ui/Dialog";
import { Button } from "../ui/fields";
import { useCommand } from "../ui/toasts";
import { type CupMatch, playersOf } from "./steps";
import { t } from "./texts";
import { entryName, pairName } from "./wording";

type Props = CupMatch & { tournament: Tournament };

export function resultName(tournament: Tournament, winner: number | null): string {
  return winner === null ? t.tie : t.winnerIs(entryName(tournament, winner));
}

export function startText(tournament: Tournament, { first, youngest }: Table): string {
  return (youngest ? t.youngestStarts : t.starts)(entryName(tournament, first));
}

export function isDisputed({ claims }: Table): boolean {
  return new Set(claims.map(({ winner }) => winner)).size > 1;
}

export function reportOf({ cup, match }: CupMatch, winner: number | null): Command {
  return { type: "report_result", cup: cup.id, match: match.id, attempt: match.attempt, winner };
}

/** A result in two taps: the winner, and "yes". */
export function ResultButtons({ tournament, cup, match }: Props) {
  const [run, busy] = useCommand(tournament.id);
  const [chosen, choose] = useState<{ winner: number | null; command: Command } | null>(null);
  const results = [...playersOf(match), ...(gameNamed(cup.rules.game).canTie ? [null] : [])];
  return (
    <div class="results">
      {results.map((winner) => (
        <Button
          key={winner ?? "tie"}
          look={winner === null ? "small" : undefined}
          onClick={() => choose({ winner, command: reportOf({ cup, match }, winner) })}
        >
          {winner === null ? t.tie : entryName(tournament, winner)}
        </Button>
      ))}
      {chosen && (
        <Confirm
          title={resultName(tournament, chosen.winner)}
          action={t.confirm}
          disabled={busy}
          onConfirm={() => run(chosen.command)}
          onClose={() => choose(null)}
        >
          <p>
            {match.table && `${t.table(match.table.number)} · `}
            {pairName(tournament, cup, match)}
          </p>
          {chosen.winner === null && <p>{t.tieReplayed}</p>}
        </Confirm>
      )}
    </div>
  );
}

/** A player's own match on a wooden board. */
export function AtTable({ entry, ...props }: Props & { entry: number }) {
  const { tournament, cup, match } = props;
  const { table } = match;
  if (!table) return null;
  const [claim] = table.claims;
  const state = isDisputed(table)
    ? t.disputed
    : claim &&
      (claim.by === entry && table.claims.length === 1 ? t.youReported : t.theyReported)(
        resultName(tournament, claim.winner),
      );
  return (
    <>
      <p>
        <strong>{pairName(tournament, cup, match)}</strong>
        <br />
        {startText(tournament, table)}
      </p>
      {gameNamed(cup.rules.game).refereed && (
        <a class="button primary" href={`/referee/${tournament.id}`}>
          {t.referee}
        </a>
      )}
      <fieldset>
        <legend>{t.whoWon}</legend>
        <ResultButtons {...props} />
      </fieldset>
      <div class="report" role="status">
        {state && <p class="notice">{state}</p>}
      </div>
    </>
  );
}
