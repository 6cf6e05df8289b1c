import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { t } from "../texts";
import { Scrubber, type ScrubberProps } from "./Scrubber";

export function Controls({ playback, ...scrubber }: ScrubberProps) {
  const { step, steps, playing, speed, go } = playback;
  const jump = (name: "first" | "back" | "next" | "last", to: number, possible: boolean) => (
    <Button aria-label={t[name]} data-repeats disabled={!possible} onClick={() => go(to)}>
      <Icon name={name} />
    </Button>
  );
  return (
    <fieldset class="transport" aria-label={t.controls}>
      <Scrubber playback={playback} {...scrubber} />
      <div class="keys" title={t.keys}>
        {jump("first", 0, step > 0)}
        {jump("back", step - 1, step > 0)}
        <Button look="primary" aria-label={playing ? t.pause : t.play} onClick={playback.toggle}>
          <Icon name={playing ? "pause" : "play"} />
        </Button>
        {jump("next", step + 1, step < steps)}
        {jump("last", steps, step < steps)}
        <Button look="plain" aria-label={t.speed(speed)} data-repeats onClick={playback.faster}>
          {speed}×
        </Button>
      </div>
    </fieldset>
  );
}
