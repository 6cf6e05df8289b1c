import type { ComponentChildren } from "preact";
import type { Mark } from "../games/game";
import { Button } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { t } from "./texts";
import type { Player } from "./usePlayer";

interface Props {
  player: Player;
  marks: Mark[];
  /** The step in words. */
  said: string;
  /** A chart, which becomes part of the scrubber. */
  children: ComponentChildren;
}

export function Controls({ player, marks, said, children }: Props) {
  const { step, steps, playing, speed, go } = player;
  const share = (of: number) => ({ "--at": of / Math.max(1, steps) });
  // Not `disabled`, which would drop the keyboard's focus at either end.
  const jump = (name: "first" | "back" | "next" | "last", to: number, possible: boolean) => (
    <Button aria-label={t[name]} aria-disabled={!possible} onClick={() => possible && go(to)}>
      <Icon name={name} />
    </Button>
  );
  return (
    <fieldset class="transport" aria-label={t.controls}>
      <div class="scrubber" style={share(step)}>
        {children}
        <div class="track">
          {marks.map((mark) => (
            <i key={mark.step} class="pin" style={share(mark.step)} />
          ))}
        </div>
        <input
          type="range"
          min={0}
          max={steps}
          value={step}
          aria-label={t.scrubber}
          aria-valuetext={said}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="keys" title={t.keys}>
        {jump("first", 0, step > 0)}
        {jump("back", step - 1, step > 0)}
        <Button look="primary" aria-label={playing ? t.pause : t.play} onClick={player.toggle}>
          <Icon name={playing ? "pause" : "play"} />
        </Button>
        {jump("next", step + 1, step < steps)}
        {jump("last", steps, step < steps)}
        <Button look="plain" aria-label={t.speed(speed)} onClick={player.faster}>
          {speed}×
        </Button>
      </div>
    </fieldset>
  );
}
