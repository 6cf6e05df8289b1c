/** News for a player that stays at the board until they have read it, or have moved again. */
import { signal } from "@preact/signals";
import { say } from "../../ui/messages/speech";

const MOST = 2;

const news = signal<{ room: string; text: string }[]>([]);

export function newsOf(room: string): string[] {
  return news.value.filter((each) => each.room === room).map(({ text }) => text);
}

export function tell(room: string, text: string, { aloud = true } = {}): void {
  news.value = [...news.peek().filter((each) => each.text !== text), { room, text }].slice(-MOST);
  if (aloud) say(text);
}

export function clearNews(): void {
  news.value = [];
}
