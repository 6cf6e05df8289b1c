import { botsOf } from "../games";
import type { Rules } from "../net/wire";
import { Button } from "../ui/controls/Button";
import { Icon } from "../ui/Icon";
import { t } from "./texts";

interface Props {
  rules: Rules;
  title: string;
  disabled: boolean;
  onPick(level: string): void;
}

/** A button for each level of a game's bots. */
export function BotPicker({ rules, title, disabled, onPick }: Props) {
  const bots = Object.entries(botsOf(rules));
  if (!bots.length) return null;
  return (
    <fieldset class="bots">
      <legend>
        <Icon name="bot" /> {title}
      </legend>
      {bots.map(([level, name]) => (
        <Button
          key={level}
          aria-label={t.bot(name)}
          disabled={disabled}
          onClick={() => onPick(level)}
        >
          {name}
        </Button>
      ))}
    </fieldset>
  );
}
