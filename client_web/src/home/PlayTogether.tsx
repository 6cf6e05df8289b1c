import { useState } from "preact/hooks";
import { botsOf } from "../games";
import { chosenRules } from "../games/chosenRules";
import type { Game } from "../games/game";
import { texts } from "../language";
import { send } from "../net/requests";
import { typedNames } from "../room/shared/seating";
import { navigate } from "../router";
import { useForm } from "../ui/commands/useForm";
import { Confirm } from "../ui/controls/Dialog";
import { Checkbox, TextField } from "../ui/controls/fields";
import { t as home } from "./texts";

const FEWEST_PEOPLE = 2;

const t = texts({
  player: [(n: number) => `Gracz ${n}`, (n: number) => `Player ${n}`],
  bot: [(n: number) => `Gracz ${n} to bot`, (n: number) => `Player ${n} is a bot`],
  optional: ["Imion nie trzeba wpisywać.", "You can leave the names out."],
  inOrder: [
    "Usiądźcie po kolei, zgodnie z ruchem wskazówek zegara.",
    "Sit in this order, clockwise.",
  ],
  start: ["Gramy!", "Play"],
});

interface Props {
  game: Game;
  listed: boolean;
  onClose(): void;
}

/** Who plays around this device. The bots are the weakest, as children are playing. */
export function PlayTogether({ game, listed, onClose }: Props) {
  const [rules, setRules] = chosenRules(game);
  const seats = [...Array(game.seatCount?.(rules) ?? FEWEST_PEOPLE).keys()];
  const [mostPeople, setMostPeople] = useState(Infinity);
  const { attempt, busy, state } = useForm();
  const typed = seats.map((seat) => typedNames.value[seat] ?? "");

  async function start() {
    const names = typed.slice(0, mostPeople).map((name, n) => name.trim() || t.player(n + 1));
    const [level] = Object.keys(botsOf(rules));
    const room = await attempt(send(null, { type: "play_together", names, rules, level, listed }));
    if (room) navigate(`/r/${room}`);
    return room;
  }

  const rename = (seat: number) => (name: string) => {
    typedNames.value = typed.map((each, n) => (n === seat ? name : each));
  };
  return (
    <Confirm
      title={home.together}
      action={t.start}
      disabled={busy}
      onConfirm={start}
      onClose={onClose}
    >
      {game.Version && <game.Version rules={rules} friendly onChange={setRules} />}
      <p class="muted">
        {t.optional} {seats.length > FEWEST_PEOPLE && t.inOrder}
      </p>
      {seats.map((seat) => (
        <div key={seat}>
          {seat < mostPeople && (
            <TextField
              label={t.player(seat + 1)}
              value={typed[seat] ?? ""}
              onChange={rename(seat)}
            />
          )}
          {seat >= FEWEST_PEOPLE && (
            <Checkbox
              label={t.bot(seat + 1)}
              checked={seat >= mostPeople}
              onChange={(bot) => setMostPeople(bot ? seat : seat + 1)}
            />
          )}
        </div>
      ))}
      {state}
    </Confirm>
  );
}
