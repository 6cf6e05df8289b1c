import { useState } from "preact/hooks";
import { language, texts } from "../language";
import type { Room } from "../net/protocol";
import type { Slip } from "./Prompt";

export const anyGame = texts({
  notYourTurn: ["Poczekaj na swój ruch.", "Wait until it is your move."],
});

/** The reason for the last refused touch, until the game moves on or it is cleared. */
export function useSlip({ turn }: Room): [Slip | null, (why: string | null) => void] {
  const moment = `${turn?.decision} ${language.value}`;
  const [last, set] = useState<(Slip & { moment: string }) | null>(null);
  const refuse = (why: string | null) => set(why ? { why, moment } : null);
  return [turn && last?.moment === moment ? last : null, refuse];
}
