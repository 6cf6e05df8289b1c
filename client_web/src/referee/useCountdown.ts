import { useEffect } from "preact/hooks";
import { minutesAndSeconds, useSecondsLeft } from "../net/clock";
import type { TableView } from "../net/wire";
import { muted, play } from "../ui/browser/sound";
import { speak } from "../ui/browser/voice";
import { useOnIncrease } from "../ui/hooks/useOnIncrease";
import { announce } from "../ui/messages/toasts";
import { t } from "./texts";

/** The last seconds are also counted aloud; the warning itself takes the first few. */
const SPOKEN_SECONDS = 5;

/**
 * A turn's timer, with its sounds. It shows the time to choose, down to the warning, and then
 * counts the last seconds.
 */
export function useCountdown(table: TableView) {
  const running = useSecondsLeft(table.deadline);
  const total = running ?? (table.left === null ? null : Math.ceil(table.left / 1000));
  const warning = (table.timer?.warning ?? 0) / 1000;
  const warned = total !== null && total <= warning;
  const counting = warned ? running : null;
  const sounding = counting !== null;

  useEffect(() => {
    if (!sounding) return;
    play("call");
    speak(t.warning(warning));
    if (muted.peek()) announce(t.warning(warning));
  }, [sounding, warning]);
  useEffect(() => {
    if (!counting || counting === warning) return;
    play("move");
    if (counting <= SPOKEN_SECONDS) speak(String(counting));
  }, [counting, warning]);
  useOnIncrease(Number(table.overtime), () => {
    play("end");
    speak(t.overtime);
  });

  return {
    warned,
    secondsLeft: running,
    shown: total === null ? null : warned ? String(total) : minutesAndSeconds(total - warning),
  };
}
