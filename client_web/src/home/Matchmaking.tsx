import { useEffect, useState } from "preact/hooks";
import { gameNamed } from "../games";
import { useSecondsLeft } from "../net/clock";
import { ownName } from "../net/identity";
import { send } from "../net/requests";
import { useStream } from "../net/streams";
import type { Rules } from "../net/wire";
import { navigate } from "../router";
import { takeFocus } from "../ui/browser/focus";
import { useWakeLock } from "../ui/browser/wakeLock";
import { useCommand } from "../ui/commands/useCommand";
import { Button } from "../ui/controls/Button";
import { useTimeout } from "../ui/hooks/useTimeout";
import { alertPlayer } from "../ui/messages/attention";
import { showRefusal } from "../ui/messages/toasts";
import { BotPicker } from "./BotPicker";
import { t } from "./texts";

const BOTS_AFTER_MS = 4000;

interface Props {
  queue: string;
  rules: Rules;
  /** With a level, the player has left the queue unpaired and wants that bot. */
  onStop(level?: string): void;
}

/** Waits in a queue for an opponent, and offers a bot after a while. */
export function Matchmaking({ queue, rules, onStop }: Props) {
  const { view, you } = useStream<"queue">(queue);
  const seats = gameNamed(rules.game).seatCount?.(rules) ?? 2;
  const botsIn = useSecondsLeft(view?.bots_at ?? null);
  const [room, waiting] = [you?.room, you?.waiting];
  const [run] = useCommand(queue);
  const [offerBots, setOfferBots] = useState(false);
  const [level, setLevel] = useState<string | null>(null);
  useWakeLock(true);
  useTimeout(BOTS_AFTER_MS, queue, () => setOfferBots(true));

  useEffect(() => {
    if (room) {
      // Even after a bot was picked: a person is waiting in that room.
      alertPlayer(t.found);
      navigate(`/r/${room}`);
    } else if (waiting === false) {
      if (level) onStop(level);
      // The queue dropped this player during a long loss of connection.
      else send(null, { type: "seek", name: ownName.peek(), rules }).catch(showRefusal);
    }
  }, [room, waiting, rules, level, onStop]);
  useEffect(() => () => void send(queue, { type: "leave_queue" }).catch(showRefusal), [queue]);

  async function leaveFor(wanted: string) {
    setLevel(wanted);
    if (!(await run({ type: "leave_queue" }))) setLevel(null);
  }

  return (
    <div class="card stack centred">
      <i class="spinner" />
      <h2 ref={takeFocus}>{seats > 2 ? t.gathering : t.seeking}</h2>
      {seats > 2 && <strong role="status">{t.gathered(view?.waiting || 1, seats)}</strong>}
      <p class="muted">{botsIn === null ? t.seekingHint : t.botsIn(botsIn)}</p>
      <Button onClick={() => onStop()}>{t.stopSeeking}</Button>
      <div class="bot-offer" aria-live="polite">
        {offerBots && botsIn === null && (
          <BotPicker
            rules={rules}
            title={seats > 2 ? t.botsInstead : t.nobodyYet}
            disabled={level !== null}
            onPick={leaveFor}
          />
        )}
      </div>
    </div>
  );
}
