import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { LanguageButton } from "../../ui/controls/LanguageButton";
import { Icon } from "../../ui/Icon";
import { t } from "../texts";

const IDLE_MS = 5000;
/** A presenter's clicker sends the Page keys. */
const STEPS: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };
const STIRRINGS = ["pointermove", "pointerdown"];

interface Props {
  paused: boolean;
  onPause(paused: boolean): void;
  onStep(by: number): void;
}

/** True at first, so that the buttons are found, and then for a while after the pointer moves. */
function useStirred(): boolean {
  const [stirred, setStirred] = useState(true);
  useEffect(() => {
    let timer = 0;
    function stir() {
      setStirred(true);
      clearTimeout(timer);
      timer = setTimeout(() => setStirred(false), IDLE_MS);
    }
    stir();
    for (const kind of STIRRINGS) addEventListener(kind, stir);
    return () => {
      clearTimeout(timer);
      for (const kind of STIRRINGS) removeEventListener(kind, stir);
    };
  }, []);
  return stirred;
}

function switchFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

/** The screen's few buttons, which keep out of the picture as a film player's do. */
export function ScreenControls({ paused, onPause, onStep }: Props) {
  const stirred = useStirred();
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      const by = STEPS[event.key];
      if (by) onStep(by);
      else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) onPause(!paused);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <nav class={`hall-remote ${stirred ? "stirred" : ""}`} aria-label={t.remote}>
      <Button look="plain" aria-label={t.previous} onClick={() => onStep(-1)}>
        <Icon name="back" />
      </Button>
      <Button look="primary" onClick={() => onPause(!paused)}>
        <Icon name={paused ? "play" : "pause"} />
        {paused ? t.resume : t.pause}
      </Button>
      <Button look="plain" aria-label={t.next} onClick={() => onStep(1)}>
        <Icon name="next" />
      </Button>
      <LanguageButton />
      {document.fullscreenEnabled && (
        <Button look="plain" onClick={switchFullScreen}>
          {t.fullScreen}
        </Button>
      )}
    </nav>
  );
}
