/** Which of a beginner's three hints this device's player has already followed. */
import { storedSignal } from "../../../storage";

export const LESSONS = ["tap", "swipe", "aim"] as const;
type Lesson = (typeof LESSONS)[number];

export const learnt = storedSignal<Lesson[]>("jenga-hints", []);

export function learn(lesson: Lesson): void {
  if (!learnt.value.includes(lesson)) learnt.value = [...learnt.value, lesson];
}
