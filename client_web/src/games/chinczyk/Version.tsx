import { useId } from "preact/hooks";
import type { ChinczykRules } from "../../net/wire";
import { t } from "./texts";

const PLAYERS = [2, 3, 4];

interface Props {
  rules: ChinczykRules;
  /** Whether the game is outside a cup, and so may be for more than two. */
  friendly?: boolean;
  onChange(rules: ChinczykRules): void;
}

/** The choice between the regulation's game and the family's, and of how many play that. */
export function Version({ rules, friendly, onChange }: Props) {
  const [version, count] = [useId(), useId()];
  const { classic, ...rest } = rules;
  const choice = (
    name: string,
    checked: boolean,
    chosen: ChinczykRules,
    text: string,
    hint?: string,
  ) => (
    <label key={text}>
      <input type="radio" name={name} checked={checked} onChange={() => onChange(chosen)} />
      <span>
        {text} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
  const family = { ...rest, classic: { players: friendly ? 4 : 2, pawns: 4 as const } };
  return (
    <>
      <fieldset class="versions">
        <legend class={friendly ? "unseen" : ""}>{t.version}</legend>
        {choice(version, !classic, rest, t.regulation, t.regulationHint)}
        {choice(version, Boolean(classic), family, t.classic, friendly ? t.forFamily : t.forTwo)}
      </fieldset>
      {classic && friendly && (
        <fieldset class="versions">
          <legend class="unseen">{t.howMany}</legend>
          {PLAYERS.map((players) =>
            choice(
              count,
              players === classic.players,
              { ...rules, classic: { ...classic, players } },
              t.players(players),
            ),
          )}
        </fieldset>
      )}
    </>
  );
}
