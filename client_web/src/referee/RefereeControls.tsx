import { useState } from "preact/hooks";
import type { RefereeCommand, TableView, TournamentView } from "../net/wire";
import type { CupMatch } from "../tournament/model/matches";
import { entryName, pairName } from "../tournament/model/names";
import { startText } from "../tournament/tables/table";
import { takeFocus } from "../ui/browser/focus";
import { speak } from "../ui/browser/voice";
import { useCommand } from "../ui/commands/useCommand";
import { Button } from "../ui/controls/Button";
import { Confirm } from "../ui/controls/Dialog";
import { t } from "./texts";
import { useCountdown } from "./useCountdown";

/** One match's timer, and the buttons that start it, pass the turn and report a fall. */
export function RefereeControls(
  props: CupMatch & { tournament: TournamentView; table: TableView; official: boolean },
) {
  const { tournament, cup, match, table, official } = props;
  const [run, busy] = useCommand(tournament.id);
  // The table as it was at the tap, so that the report names the turn that was on the screen.
  const [fallen, setFallen] = useState<TableView | null>(null);
  const { warned, shown } = useCountdown(table);
  const act = (action: RefereeCommand["action"], turn = table.turn) =>
    run({ type: "referee", cup: cup.id, match: match.id, attempt: match.attempt, turn, action });

  if (table.mover === null) {
    const begin = () => {
      speak(startText(tournament, table)); // in the tap, which is what lets a phone speak later
      void act("start");
    };
    return (
      <>
        <div class="card stack centred">
          <h1 ref={takeFocus}>{pairName(tournament, cup, match)}</h1>
          <p>{startText(tournament, table)}</p>
        </div>
        <Button look="primary" disabled={busy} onClick={begin}>
          {t.start}
        </Button>
      </>
    );
  }
  const stopped = table.timer !== null && table.deadline === null;
  return (
    <>
      <h1 class="unseen" ref={takeFocus}>
        {pairName(tournament, cup, match)}
      </h1>
      <div class={`card stack centred dial ${warned ? "warned" : ""}`}>
        <p role="status">
          {t.turnOf} <strong>{entryName(tournament, table.mover)}</strong>
        </p>
        {shown !== null && (
          <span role="timer" class={stopped ? "stopped" : ""}>
            {shown}
          </span>
        )}
        {stopped && !table.overtime && <p>{t.stopped}</p>}
        {table.overtime && <p role="alert">{t.overtime}</p>}
        {table.claims.length > 0 && <p role="alert">{t.reported}</p>}
      </div>
      {(official || !table.overtime) && (
        <>
          <Button look="primary" disabled={busy} onClick={() => act("next")}>
            {t.next}
          </Button>
          {table.timer && (
            <Button disabled={busy} onClick={() => act(stopped ? "start" : "stop")}>
              {table.overtime ? t.again : stopped ? t.resume : t.chosen}
            </Button>
          )}
        </>
      )}
      <Button onClick={() => setFallen(table)}>{t.fell}</Button>
      {fallen && (
        <Confirm
          title={t.fell}
          action={t.fell}
          disabled={busy}
          onConfirm={() => act("fell", fallen.turn)}
          onClose={() => setFallen(null)}
        >
          <p>{t.fellFor(entryName(tournament, fallen.mover))}</p>
        </Confirm>
      )}
    </>
  );
}
