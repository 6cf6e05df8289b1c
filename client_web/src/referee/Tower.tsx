import { useEffect, useState } from "preact/hooks";
import { minutesAndSeconds, useSecondsLeft } from "../net/clock";
import type { Table, Tournament } from "../net/protocol";
import { startText } from "../tournament/AtTable";
import { type CupMatch, moverAt } from "../tournament/steps";
import { entryName, pairName } from "../tournament/wording";
import { Confirm } from "../ui/Dialog";
import { Button } from "../ui/fields";
import { takeFocus } from "../ui/focus";
import { useGrowth } from "../ui/motion";
import { muted, play } from "../ui/sound";
import { announce, useCommand } from "../ui/toasts";
import { speak } from "../ui/voice";
import { t } from "./texts";

/** The last seconds are also counted aloud; the warning itself takes the first few. */
const SPOKEN_SECONDS = 5;

/** The time to choose runs down to the warning, and then the last seconds are counted. */
function useCountdown(table: Table) {
  const running = useSecondsLeft(table.deadline);
  const total = running ?? (table.left === null ? null : Math.ceil(table.left / 1000));
  const warning = (table.timer?.warning ?? 0) / 1000;
  const warned = total !== null && total <= warning;
  const counting = warned ? running : null;
  const sounding = counting !== null;

  useEffect(() => {
    if (!sounding) return;
    play("call");
    speak(t.warning(warning));
    if (muted.peek()) announce(t.warning(warning));
  }, [sounding, warning]);
  useEffect(() => {
    if (!counting || counting === warning) return;
    play("move");
    if (counting <= SPOKEN_SECONDS) speak(String(counting));
  }, [counting, warning]);
  useGrowth(Number(table.overtime), () => {
    play("end");
    speak(t.overtime);
  });

  return {
    warned,
    shown: total === null ? null : warned ? String(total) : minutesAndSeconds(total - warning),
  };
}

export function Tower(props: CupMatch & { tournament: Tournament; official: boolean }) {
  const { tournament, cup, match, official } = props;
  const table = match.table as Table;
  const [run, busy] = useCommand(tournament.id);
  const [falling, setFalling] = useState<number | null>(null);
  const { warned, shown } = useCountdown(table);
  const act = (action: string, turn = table.turn) =>
    run({ type: "referee", cup: cup.id, match: match.id, attempt: match.attempt, turn, action });
  const mover = (turn: number) => entryName(tournament, moverAt(match, turn));

  if (table.turn === 0) {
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
          {t.turnOf} <strong>{mover(table.turn)}</strong>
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
      <Button onClick={() => setFalling(table.turn)}>{t.fell}</Button>
      {falling !== null && (
        <Confirm
          title={t.fell}
          action={t.fell}
          disabled={busy}
          onConfirm={() => act("fell", falling)}
          onClose={() => setFalling(null)}
        >
          <p>{t.fellFor(mover(falling))}</p>
        </Confirm>
      )}
    </>
  );
}
