import type { CupView } from "../../net/wire";
import { t } from "./texts";

export function roundName(cup: CupView, round: number): string {
  const final = cup.matches.find(({ stage }) => stage === "final")?.round ?? Infinity;
  if (round > final) return t.finalRepeat(round - final);
  return round === final ? t.final : round === 0 ? t.preliminary : t.round(round);
}
