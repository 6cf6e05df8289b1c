import { useEffect, useState } from "preact/hooks";
import type { Game } from "../games/game";
import { RulesButton } from "../games/Rules";
import { ownName } from "../net/identity";
import type { Rules } from "../net/protocol";
import { send } from "../net/requests";
import { useStream } from "../net/streams";
import { go, useTitle } from "../router";
import { Button, NameField, Tick } from "../ui/fields";
import { play } from "../ui/sound";
import { showRefusal, useCommand } from "../ui/toasts";
import { t } from "./texts";

export function PlayPage({ game }: { game: Game }) {
  useTitle(game.words.name);
  const [rules, setRules] = useState(game.defaults);
  const [listed, setListed] = useState(true);
  const [queue, setQueue] = useState<string | null>(null);
  const [run, busy] = useCommand(null);

  async function seek(event: Event) {
    event.preventDefault();
    setQueue(await run({ type: "seek", name: ownName.value, rules }));
  }

  async function invite() {
    if (!document.querySelector("form")?.reportValidity()) return;
    const room = await run({ type: "invite_friend", name: ownName.value, rules, listed });
    if (room) go(`/r/${room}`);
  }

  return (
    <div class="page narrow">
      <h1 class="with-emblem">
        <game.Emblem /> {game.words.name}
      </h1>
      <div class="row spread">
        <p class="muted">{game.summary(rules, "online")}</p>
        <RulesButton rules={rules} />
      </div>
      {queue ? (
        <Seeking queue={queue} rules={rules} onStop={() => setQueue(null)} />
      ) : (
        <form class="card stack" onSubmit={seek}>
          <NameField />
          <div class="ways">
            <Button look="primary" submit disabled={busy}>
              {t.playNow} <small>{t.playNowHint}</small>
            </Button>
            <Button disabled={busy} onClick={invite}>
              {t.playFriend} <small>{t.playFriendHint}</small>
            </Button>
          </div>
          <details>
            <summary>{t.options}</summary>
            <div class="stack">
              {game.KeyChoice && (
                <game.KeyChoice rules={rules} venue="online" onChange={setRules} />
              )}
              <game.RulesForm rules={rules} venue="online" onChange={setRules} />
              <Tick label={t.listed} checked={listed} onChange={setListed} />
            </div>
          </details>
        </form>
      )}
    </div>
  );
}

function Seeking({ queue, rules, onStop }: { queue: string; rules: Rules; onStop(): void }) {
  const { you } = useStream<unknown, { waiting: boolean; room: string | null }>(queue);
  const [room, waiting] = [you?.room, you?.waiting];
  useEffect(() => {
    if (room) {
      play("call");
      go(`/r/${room}`);
    } else if (waiting === false) {
      // The queue dropped this player during a long loss of connection.
      send(null, { type: "seek", name: ownName.peek(), rules }).catch(showRefusal);
    }
  }, [room, waiting, rules]);
  useEffect(() => () => void send(queue, { type: "leave_queue" }).catch(showRefusal), [queue]);
  return (
    <div class="card stack centred">
      <i class="spinner" />
      <h2>{t.seeking}</h2>
      <p class="muted">{t.seekingHint}</p>
      <Button onClick={onStop}>{t.stopSeeking}</Button>
    </div>
  );
}
