import { isSeed, sealOf } from "./chance";
import type { Seen } from "./seals";
import { t } from "./texts";

export interface Finding {
  /** `unsure` is what this browser has no way to confirm; `aside` is not a check at all. */
  mark: "good" | "bad" | "unsure" | "aside";
  text: string;
}

export function finding(holds: boolean, good: string, bad: string): Finding {
  return holds ? { mark: "good", text: good } : { mark: "bad", text: bad };
}

export function sealFinding(
  seed: string,
  shown: string,
  seen: Seen | undefined,
  words: { good: string; unseen: string },
): Finding {
  if (!isSeed(seed) || sealOf(seed) !== shown) return { mark: "bad", text: t.sealBroken };
  if (!seen) return { mark: "unsure", text: words.unseen };
  if (seen.seal !== shown) return { mark: "bad", text: t.sealSwapped };
  return seen.early ? { mark: "good", text: words.good } : { mark: "unsure", text: t.sealLate };
}
