import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { LanguageButton } from "../../ui/controls/LanguageButton";
import { Icon } from "../../ui/Icon";
import { t } from "../texts";

const IDLE_MS = 5000;
/** A presenter's clicker sends the Page keys. */
const STEP_BY_KEY: Record<string, number> = {
  ArrowLeft: -1,
  PageUp: -1,
  ArrowRight: 1,
  PageDown: 1,
};
const POINTER_EVENTS = ["pointermove", "pointerdown"];

interface Props {
  paused: boolean;
  onPause(paused: boolean): void;
  onStep(by: number): void;
  children: ComponentChildren;
}

/** True at first, so that the buttons are found, and then for a while after the pointer moves. */
function usePointerActive(): boolean {
  const [active, setActive] = useState(true);
  useEffect(() => {
    let timer = 0;
    function activate() {
      setActive(true);
      clearTimeout(timer);
      timer = setTimeout(() => setActive(false), IDLE_MS);
    }
    activate();
    for (const kind of POINTER_EVENTS) addEventListener(kind, activate);
    return () => {
      clearTimeout(timer);
      for (const kind of POINTER_EVENTS) removeEventListener(kind, activate);
    };
  }, []);
  return active;
}

function switchFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

/** The screen's few buttons, which keep out of the picture as a film player's do. */
export function ScreenControls({ paused, onPause, onStep, children }: Props) {
  const active = usePointerActive();
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      const by = STEP_BY_KEY[event.key];
      if (by) onStep(by);
      else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) onPause(!paused);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <nav class={`hall-controls ${active ? "pointer-active" : ""}`} aria-label={t.controls}>
      <Button look="plain" aria-label={t.previous} data-repeats onClick={() => onStep(-1)}>
        <Icon name="back" />
      </Button>
      <Button look="primary" onClick={() => onPause(!paused)}>
        <Icon name={paused ? "play" : "pause"} />
        {paused ? t.resume : t.pause}
      </Button>
      <Button look="plain" aria-label={t.next} data-repeats onClick={() => onStep(1)}>
        <Icon name="next" />
      </Button>
      {children}
      <LanguageButton />
      {document.fullscreenEnabled && (
        <Button look="plain" onClick={switchFullScreen}>
          {t.fullScreen}
        </Button>
      )}
    </nav>
  );
}
