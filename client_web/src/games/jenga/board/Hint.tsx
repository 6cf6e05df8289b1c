import { LESSONS, learnt } from "../input/lessons";
import type { MoveInput } from "../input/useMoveInput";
import { t } from "./texts";

/** A beginner's hint for the step at hand. It stays until the player has followed it. */
export function Hint({ input }: { input: MoveInput }) {
  const lesson = input.aim ? "aim" : input.spot ? "swipe" : "tap";
  if (input.mode === "watch" || learnt.value.includes(lesson)) return null;
  return (
    <p key={lesson} class="jenga-note hint">
      <b>{LESSONS.indexOf(lesson) + 1}/3</b> {t[lesson]}
    </p>
  );
}
