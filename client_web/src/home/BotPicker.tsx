import type { Game } from "../games/game";
import { Button } from "../ui/controls/Button";
import { Icon } from "../ui/Icon";
import { t } from "./texts";

interface Props {
  game: Game;
  title: string;
  disabled: boolean;
  onPick(level: string): void;
}

/** A button for each level of a game's bots. */
export function BotPicker({ game, title, disabled, onPick }: Props) {
  if (!game.bots) return null;
  return (
    <fieldset class="bots">
      <legend>
        <Icon name="bot" /> {title}
      </legend>
      {Object.entries(game.bots).map(([level, name]) => (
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
