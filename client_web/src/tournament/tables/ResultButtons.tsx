import { useState } from "preact/hooks";
import type { ReportResultCommand } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import type { MatchProps } from "../model/matches";
import { playersOf, tieStands } from "../model/matches";
import { entryName, pairName } from "../model/names";
import { terms } from "../model/terms";
import { reportCommand, resultName } from "./table";
import { t } from "./texts";

/** A result in two taps: the winner, and "yes". */
export function ResultButtons({ tournament, cup, match }: MatchProps) {
  const [run, busy] = useCommand(tournament.id);
  const [chosen, choose] = useState<{ winner: number | null; command: ReportResultCommand } | null>(
    null,
  );
  const results = [...playersOf(match), ...(cup.can_tie ? [null] : [])];
  return (
    <div class="results">
      {results.map((winner) => (
        <Button
          key={winner ?? "tie"}
          look={winner === null ? "small" : undefined}
          onClick={() => choose({ winner, command: reportCommand({ cup, match }, winner) })}
        >
          {winner === null ? terms.tie : entryName(tournament, winner)}
        </Button>
      ))}
      {chosen && (
        <Confirm
          title={resultName(tournament, chosen.winner)}
          action={terms.confirm}
          disabled={busy}
          onConfirm={() => run(chosen.command)}
          onClose={() => choose(null)}
        >
          <p>
            {match.table && `${terms.table(match.table.number)} · `}
            {pairName(tournament, cup, match)}
          </p>
          {chosen.winner === null && !tieStands(match) && <p>{t.tieRepeated}</p>}
        </Confirm>
      )}
    </div>
  );
}
