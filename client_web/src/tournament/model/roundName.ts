import type { CupView } from "../../net/wire";
import { terms } from "./terms";

export function roundName({ matches }: CupView, round: number): string {
  const last = matches.find(({ stage }) => stage === "final" || stage === "play_off");
  const since = round - (last?.round ?? Infinity);
  if (since < 0) return round === 0 ? terms.preliminary : terms.round(round);
  if (last?.stage === "play_off") return terms.playOff(since + 1);
  return since ? terms.finalRepeat(since) : terms.final;
}
