import { texts } from "../../language";
import type { Games, PigRules } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { NumberField } from "../../ui/controls/fields";
import { Die } from "../Die";
import type { Game, Online, PlayAreaProps, RoomOf } from "../game";
import { Prompt } from "../Prompt";

const t = texts({
  name: ["Świnka", "Pig"],
  tagline: ["Rzucaj, dopóki starczy odwagi", "Roll for as long as you dare"],
  throw: ["Rzuć kostką", "Roll the die"],
  hold: ["Zapisz punkty", "Hold"],
  target: ["Punkty do zdobycia", "Points to win"],
  stake: [(n: number) => `W puli: ${n}`, (n: number) => `At stake: ${n}`],
  points: [(n: number) => `${n} pkt`, (n: number) => `${n} pts`],
  howTo: [
    "Rzucaj, ile chcesz, a potem zapisz punkty. Jedynka kończy turę bez punktów.",
    "Roll as often as you like, then hold. A one ends the turn with no points.",
  ],
});

const refusals = texts<Record<Games["pig"]["refusal"], string>>({
  nothing_to_hold: ["Najpierw rzuć kostką.", "Roll the die first."],
});

const rolls = ({ history }: RoomOf<"pig">) =>
  history.flatMap(({ play }) => (play.type === "thrown" ? play.die : []));

/** Each screen sizes the square `.board`. `sent` is a move that the server has yet to confirm. */
function PlayArea(props: PlayAreaProps<RoomOf<"pig">>) {
  const { room, seat, sent, move } = props;
  const mine = room.turn !== null && room.turn.seat === seat;
  return (
    <>
      <div class="board">
        <svg viewBox="-150 -150 300 300" role="img" aria-label={t.stake(room.position.stake)}>
          <Die face={rolls(room).at(-1) ?? 6} />
        </svg>
      </div>
      <Prompt {...props} detail={t.stake(room.position.stake)}>
        {(mine ? room.position.options : []).map((option) => (
          <Button key={option.type} disabled={sent !== null} onClick={() => move(option)}>
            {t[option.type]}
          </Button>
        ))}
      </Prompt>
    </>
  );
}

const icon = (className: string, face: number) => (
  <svg class={className} viewBox="-60 -60 120 120" aria-hidden="true">
    <Die face={face} />
  </svg>
);

const online: Online<RoomOf<"pig">> = {
  PlayArea,
  nearSeat: () => 0,
  Token: ({ seat }) => icon("token", seat + 1),
  side: (room, seat) => t.points(room.position.scores[seat] ?? 0),
  banksTime: false,
  log: ({ history, seats }) =>
    history.map(({ seat, play }) => {
      return `${seats[seat]?.name}: ${play.type === "thrown" ? play.die : t.points(play.points)}`;
    }),
  sound: (play) => (play.type === "thrown" ? "roll" : "move"),
  endings: texts({ target: ["Cel osiągnięty.", "The target is reached."] }),
  refusals,
  tension: ({ position, rules }) => Math.min(...position.scores) / rules.target,
  rolls,
};

export const pig: Game<PigRules> = {
  id: "pig",
  words: t,
  defaults: { game: "pig", target: 30 },
  Emblem: () => icon("emblem", 5),
  RulesForm: ({ rules, onChange }) => {
    const set = (target: number) => onChange({ ...rules, target });
    return <NumberField label={t.target} min={10} max={200} value={rules.target} onChange={set} />;
  },
  summary: ({ target }) => t.points(target),
  loadRulesText: async () => ({
    rulesText: ({ target }) => [[t.name, [t.howTo, `${t.target}: ${target}.`]]],
  }),
  bots: texts({ steady: ["rozważny", "steady"] }),
  online,
};
