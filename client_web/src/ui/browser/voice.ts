import { locale } from "../../language";
import { muted } from "./sound";

/** A phone may have no voice offline, so whoever calls this also plays a tone. */
export function speak(text: string): void {
  if (muted.peek() || !("speechSynthesis" in window)) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = locale();
  speechSynthesis.speak(utterance);
}

/** iOS lets a page speak only once it has spoken in a tap, so the next tap says nothing aloud. */
export function primeVoice(): void {
  addEventListener("click", () => speak(""), { once: true });
}
