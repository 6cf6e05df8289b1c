import { useEffect, useRef, useState } from "preact/hooks";
import { chosenRules } from "../games/chosenRules";
import type { Game } from "../games/game";
import { RulesButton } from "../games/Rules";
import { useFriendlyClosed } from "../net/friendlyGames";
import { ownName } from "../net/identity";
import { send } from "../net/requests";
import type { StreamlessCommand } from "../net/wire";
import { navigate } from "../router";
import { takeFocus } from "../ui/browser/focus";
import { useForm } from "../ui/commands/useForm";
import { Button } from "../ui/controls/Button";
import { Checkbox, NameField } from "../ui/controls/fields";
import { MoreOptions } from "../ui/controls/MoreOptions";
import { Facts } from "../ui/layout/Facts";
import { lazy } from "../ui/page/lazy";
import { useTitle } from "../ui/page/useTitle";
import { BotPicker } from "./BotPicker";
import { FriendlyClosed } from "./FriendlyClosed";
import { Matchmaking } from "./Matchmaking";
import { t } from "./texts";

const PlayTogether = lazy(async () => (await import("./PlayTogether")).PlayTogether, null);

/** The ways to start a friendly game: with a stranger, a friend or a bot, or on one device. */
export function PlayPage({ game }: { game: Game }) {
  useTitle(game.words.name);
  const [rules, setRules] = chosenRules(game);
  const many = (game.seatCount?.(rules) ?? 2) > 2;
  const [listed, setListed] = useState(true);
  const [timedBot, setTimedBot] = useState(false);
  const [together, setTogether] = useState(false);
  const [queue, setQueue] = useState<string | null>(null);
  const { attempt, busy, state } = useForm();
  const run = (command: StreamlessCommand) => attempt(send(null, command));
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (!queue) takeFocus(form.current?.querySelector("button") ?? null);
  }, [queue]);
  const closed = useFriendlyClosed();
  useEffect(() => {
    if (closed) setQueue(null);
  }, [closed]);

  async function seek(event: Event) {
    event.preventDefault();
    setQueue(await run({ type: "seek", name: ownName.value, rules }));
  }

  async function open(command: StreamlessCommand) {
    if (form.current?.reportValidity() === false) return;
    const room = await run(command);
    if (room) navigate(`/r/${room}`);
  }

  const botRules = timedBot ? rules : (game.withoutClock?.(rules) ?? rules);
  const playBot = (level: string) =>
    open({ type: "play_bot", name: ownName.value, rules: botRules, level });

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
        <Facts of={[game.summary(rules, "online")]} />
        <RulesButton rules={rules} />
      </div>
      {closed ? (
        <FriendlyClosed />
      ) : queue ? (
        <Matchmaking queue={queue} rules={rules} onStop={stopSeeking} />
      ) : (
        <form ref={form} class="card stack" onSubmit={seek}>
          <NameField />
          {game.Version && <game.Version rules={rules} friendly onChange={setRules} />}
          <div class="ways">
            <Button look="primary" submit disabled={busy}>
              {t.playNow} <small>{many ? t.withStrangers : t.playNowHint}</small>
            </Button>
            <Button
              disabled={busy}
              onClick={() => open({ type: "invite_friend", name: ownName.value, rules, listed })}
            >
              {t.playFriend} <small>{t.playFriendHint}</small>
            </Button>
            <Button onClick={() => setTogether(true)}>{t.together}</Button>
          </div>
          <BotPicker
            rules={rules}
            title={many ? t.withBots : t.practise}
            disabled={busy}
            onPick={playBot}
          />
          {state}
          <MoreOptions label={t.options}>
            {game.KeyChoice && <game.KeyChoice rules={rules} venue="online" onChange={setRules} />}
            <game.RulesForm rules={rules} venue="online" onChange={setRules} />
            {game.withoutClock && (
              <Checkbox label={t.timedBot} checked={timedBot} onChange={setTimedBot} />
            )}
            <Checkbox label={t.listed} checked={listed} onChange={setListed} />
            {JSON.stringify(rules) !== JSON.stringify(game.defaults) && (
              <Button look="small" onClick={() => setRules(game.defaults)}>
                {t.usualRules}
              </Button>
            )}
          </MoreOptions>
        </form>
      )}
      {together && <PlayTogether game={game} listed={listed} onClose={() => setTogether(false)} />}
      {game.notation && !queue && (
        <a class="link" href="/replay">
          {t.openFile(game.notation.name)}
        </a>
      )}
    </div>
  );
}
