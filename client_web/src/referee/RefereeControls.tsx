import { useState } from "preact/hooks";
import { undelivered } from "../net/requests";
import type { RefereeCommand, TableView } from "../net/wire";
import type { MatchProps } from "../tournament/model/matches";
import { playersOf } from "../tournament/model/matches";
import { entryName, pairName } from "../tournament/model/names";
import { reportCommand, startText } from "../tournament/tables/table";
import { t as tables } from "../tournament/tables/texts";
import { takeFocus } from "../ui/browser/focus";
import { speak } from "../ui/browser/voice";
import { ConfirmButton } from "../ui/commands/ConfirmButton";
import { useCommand } from "../ui/commands/useCommand";
import { Button } from "../ui/controls/Button";
import { Confirm } from "../ui/controls/Dialog";
import { lastFall } from "./LastFall";
import { t } from "./texts";
import { useCountdown } from "./useCountdown";

type Props = MatchProps & { table: TableView; judges: boolean };

/** One match's timer, and the buttons that start it, pass the turn and report a fall. */
export function RefereeControls({ tournament, cup, match, table, judges }: Props) {
  const [run, busy] = useCommand(tournament.id);
  // The table as it was at the tap, so that the report names the turn that was on the screen.
  const [fallen, setFallen] = useState<TableView | null>(null);
  const { warned, shown, secondsLeft } = useCountdown(table);
  const command = (action: RefereeCommand["action"], turn = table.turn): RefereeCommand => ({
    type: "referee",
    cup: cup.id,
    match: match.id,
    attempt: match.attempt,
    turn,
    action,
    left: secondsLeft === null ? null : secondsLeft * 1000,
  });
  const act = (action: RefereeCommand["action"]) => run(command(action));
  async function reportFall({ turn, mover }: TableView) {
    // Before the answer, whose patch takes a player's phone away from this page.
    lastFall.value = { command: command("fell", turn), loser: entryName(tournament, mover) };
    const sent = await run(lastFall.value.command);
    if (!sent) lastFall.value = null;
    return sent;
  }
  const waiting = undelivered(tournament.id).length > 0 && <p role="alert">{t.notArrived}</p>;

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
          {waiting}
        </div>
        <Button look="primary" disabled={busy} onClick={begin}>
          {t.start}
        </Button>
      </>
    );
  }
  const stopped = table.timer !== null && table.deadline === null;
  const mover = entryName(tournament, table.mover);
  const opponent = playersOf(match).find((entry) => entry !== table.mover) ?? null;
  return (
    <>
      <h1 class="unseen" ref={takeFocus}>
        {pairName(tournament, cup, match)}
      </h1>
      <div class={`card stack centred dial ${warned ? "warned" : ""}`}>
        <p role="status">
          {t.turnOf} <strong>{mover}</strong>
        </p>
        {shown !== null && (
          <span role="timer" class={stopped ? "stopped" : ""}>
            {shown}
          </span>
        )}
        {waiting}
        {stopped && !table.overtime && <p>{t.stopped}</p>}
        {table.overtime && <p role="alert">{t.overtime}</p>}
        {table.late_tap !== null && <p>{t.arrivedLate(Math.round(table.late_tap / 1000))}</p>}
        {table.claims.length > 0 && (
          <p role="alert">{table.disputed ? tables.disputed : t.reported}</p>
        )}
      </div>
      {(judges || !table.with_judge) && (
        <>
          <Button look="primary" disabled={busy} onClick={() => act("next")}>
            {t.next}
          </Button>
          {table.timer && (
            <Button disabled={busy} onClick={() => act(stopped ? "start" : "stop")}>
              {table.overtime ? t.again : stopped ? t.resume : t.chosen}
            </Button>
          )}
          <Button onClick={() => setFallen(table)}>{t.fell}</Button>
          {table.overtime ? (
            <ConfirmButton
              stream={tournament.id}
              action={t.lostOnTime(mover)}
              command={reportCommand({ cup, match }, opponent)}
            >
              <p>{pairName(tournament, cup, match)}</p>
            </ConfirmButton>
          ) : (
            <Button look="small" disabled={busy || !table.can_undo} onClick={() => act("undo")}>
              {t.undo}
            </Button>
          )}
        </>
      )}
      {fallen && (
        <Confirm
          title={t.fell}
          action={t.fell}
          disabled={busy}
          onConfirm={() => reportFall(fallen)}
          onClose={() => setFallen(null)}
        >
          <p>{t.fellFor(entryName(tournament, fallen.mover))}</p>
        </Confirm>
      )}
    </>
  );
}
