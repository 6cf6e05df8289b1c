import { useEffect, useState } from "preact/hooks";
import { gameNamed } from "../games";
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
  const { you } = useStream<"queue">(queue);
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
      <h2 ref={takeFocus}>{t.seeking}</h2>
      <p class="muted">{t.seekingHint}</p>
      <Button onClick={() => onStop()}>{t.stopSeeking}</Button>
      <div class="bot-offer" aria-live="polite">
        {offerBots && (
          <BotPicker
            game={gameNamed(rules.game)}
            title={t.nobodyYet}
            disabled={level !== null}
            onPick={leaveFor}
          />
        )}
      </div>
    </div>
  );
}
