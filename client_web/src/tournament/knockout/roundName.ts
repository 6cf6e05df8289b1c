import type { Cup } from "../../net/protocol";
import { t } from "./texts";

export function roundName(cup: Cup, round: number): string {
  const final = cup.matches.find(({ stage }) => stage === "final")?.round ?? Infinity;
  if (round > final) return t.finalRepeat(round - final);
  return round === final ? t.final : round === 0 ? t.preliminary : t.round(round);
}
