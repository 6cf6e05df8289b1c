import { useState } from "preact/hooks";
import { language, texts } from "../language";
import type { RoomView } from "../net/wire";
import type { InputError } from "./Prompt";

export const commonErrors = texts({
  notYourTurn: ["Poczekaj na swój ruch.", "Wait until it is your move."],
});

/** The latest input error, and its setter. It lasts until the game moves on or it is cleared. */
export function useInputError({
  turn,
}: RoomView): [InputError | null, (why: string | null) => void] {
  const moment = `${turn?.decision} ${language.value}`;
  const [last, set] = useState<(InputError & { moment: string }) | null>(null);
  const showError = (why: string | null) => set(why ? { why, moment } : null);
  return [turn && last?.moment === moment ? last : null, showError];
}
