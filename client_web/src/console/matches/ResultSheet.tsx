import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CupView, TableView, TournamentView } from "../../net/wire";
import { type CupMatch, playersOf } from "../../tournament/model/matches";
import { cupName, entryName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { reportCommand } from "../../tournament/tables/table";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { toast } from "../../ui/messages/toasts";
import { t } from "./texts";

/** With fewer tables, each one's own card is as quick. */
const WORTH_A_SHEET = 5;

/** Whether its tables' cards push the cup's own buttons out of sight. */
export function hasManyTables(cup: CupView): boolean {
  return cup.matches.filter(({ table }) => table).length >= WORTH_A_SHEET;
}

export type Seated = CupMatch & { table: TableView };
type Winner = number | null;

/** A choice holds for one game of one pair, so it lapses if the match is called afresh. */
function keyOf({ cup, match }: CupMatch): string {
  return [cup.id, match.id, match.attempt, playersOf(match)].join();
}

/** A pile of results: one tap or key for each table, and one confirmation for them all. */
export function ResultSheet({
  tournament,
  seated,
  children,
}: {
  tournament: TournamentView;
  seated: Seated[];
  /** Shown beside its button. */
  children?: ComponentChildren;
}) {
  const [run, busy] = useCommand(tournament.id);
  const [open, setOpen] = useState(false);
  // Kept while the sheet is closed, so that a slip onto Escape loses nothing.
  const [winners, setWinners] = useState<Record<string, Winner | undefined>>({});
  const commands = seated.flatMap((each) => {
    const winner = winners[keyOf(each)];
    return winner === undefined ? [] : reportCommand(each, winner);
  });
  const severalCups = new Set(seated.map(({ cup }) => cup.id)).size > 1;

  async function save() {
    // All are sent at once: on bad Wi-Fi, forty round trips would take a minute.
    const saved = await Promise.all(commands.map(run));
    if (saved.includes(null)) return null;
    toast(t.savedResults(saved.length));
    return saved;
  }

  return (
    <>
      {(seated.length >= WORTH_A_SHEET || commands.length > 0 || children) && (
        <div class="row">
          <Button onClick={() => setOpen(true)}>{t.manyResults}</Button>
          {children}
        </div>
      )}
      {open && (
        <Confirm
          title={t.manyResults}
          action={t.saveResults(commands.length)}
          disabled={busy || !commands.length}
          onConfirm={save}
          onClose={() => setOpen(false)}
        >
          <p class="lines">
            {t.manyResultsHint} <small class="keys-hint">{t.keysHint}</small>
          </p>
          <ol class="result-sheet">
            {seated.map((each, n) => (
              <Row
                key={keyOf(each)}
                {...each}
                tournament={tournament}
                named={severalCups}
                first={n === 0}
                winner={winners[keyOf(each)]}
                onChoose={(winner) => setWinners((all) => ({ ...all, [keyOf(each)]: winner }))}
              />
            ))}
          </ol>
        </Confirm>
      )}
    </>
  );
}

interface RowProps extends Seated {
  tournament: TournamentView;
  /** Whether to name the cup. */
  named: boolean;
  first: boolean;
  winner: Winner | undefined;
  onChoose(winner: Winner | undefined): void;
}

function Row({ tournament, cup, match, table, named, first, winner, onChoose }: RowProps) {
  const [left = null, right = null] = playersOf(match);
  const results = cup.can_tie ? [left, null, right] : [left, right];
  // As in the football pools. A 0 is left out: some would mean a loss by it, and some a draw.
  const byKey: Record<string, Winner> = { 1: left, 2: right, ...(cup.can_tie && { x: null }) };

  function onKey(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const { key, currentTarget, repeat, ctrlKey, metaKey, altKey } = event;
    const chosen = repeat || ctrlKey || metaKey || altKey ? undefined : byKey[key.toLowerCase()];
    if (chosen === undefined && key !== "ArrowDown" && key !== "ArrowUp") return;
    event.preventDefault();
    if (chosen !== undefined) onChoose(chosen);
    const row = currentTarget.closest("li");
    const next = key === "ArrowUp" ? row?.previousElementSibling : row?.nextElementSibling;
    const after =
      key === "ArrowUp" ? null : row?.closest("form")?.querySelector<HTMLElement>("[type=submit]");
    // Saving may be enabled only by this very choice, so the focus moves after the render.
    queueMicrotask(() => (next?.querySelector("button") ?? after)?.focus());
  }

  return (
    <li>
      <p class="lines">
        {terms.table(table.number)} {named && <small>{cupName(cup)}</small>}
      </p>
      <fieldset aria-label={`${terms.table(table.number)}, ${cupName(cup)}`}>
        {results.map((each) => (
          <button
            key={each ?? "tie"}
            type="button"
            class="button small"
            autofocus={first && each === left}
            aria-pressed={each === winner}
            onClick={() => onChoose(each === winner ? undefined : each)}
            onKeyDown={onKey}
          >
            {each === null ? terms.tie : entryName(tournament, each)}
          </button>
        ))}
      </fieldset>
    </li>
  );
}
