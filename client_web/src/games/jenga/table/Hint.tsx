import { storedSignal } from "../../../storage";
import { t } from "./texts";
import type { Hand } from "./useHand";

const LESSONS = ["tap", "swipe", "aim"] as const;
type Lesson = (typeof LESSONS)[number];

const learnt = storedSignal<Lesson[]>("jenga-hints", []);

export function learn(lesson: Lesson): void {
  if (!learnt.value.includes(lesson)) learnt.value = [...learnt.value, lesson];
}

/** Each of the three stays until the player has done what it says. */
export function Hint({ hand }: { hand: Hand }) {
  const lesson = hand.aim ? "aim" : hand.spot ? "swipe" : "tap";
  if (hand.job === "watch" || learnt.value.includes(lesson)) return null;
  return (
    <p key={lesson} class="jenga-note hint">
      <b>{LESSONS.indexOf(lesson) + 1}/3</b> {t[lesson]}
    </p>
  );
}
