import { useState } from "preact/hooks";
import type { Game } from "../games/game";
import { RulesButton } from "../games/Rules";
import { ownName } from "../net/identity";
import type { Command } from "../net/protocol";
import { go, useTitle } from "../router";
import { Button, NameField, Tick } from "../ui/fields";
import { useCommand } from "../ui/toasts";
import { Bots } from "./Bots";
import { Seeking } from "./Seeking";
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

  async function open(command: Command) {
    if (document.querySelector("form")?.reportValidity() === false) return;
    const room = await run({ ...command, name: ownName.value, rules });
    if (room) go(`/r/${room}`);
  }

  const playBot = (level: string) => open({ type: "play_bot", level });

  function stopSeeking(level?: string) {
    setQueue(null);
    if (level) void playBot(level);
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
        <Seeking queue={queue} rules={rules} onStop={stopSeeking} />
      ) : (
        <form class="card stack" onSubmit={seek}>
          <NameField />
          <div class="ways">
            <Button look="primary" submit disabled={busy}>
              {t.playNow} <small>{t.playNowHint}</small>
            </Button>
            <Button disabled={busy} onClick={() => open({ type: "invite_friend", listed })}>
              {t.playFriend} <small>{t.playFriendHint}</small>
            </Button>
          </div>
          <Bots game={game} title={t.practise} disabled={busy} onPick={playBot} />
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
      {game.notation && !queue && <a href="/replay">{t.openFile(game.notation.name)}</a>}
    </div>
  );
}
