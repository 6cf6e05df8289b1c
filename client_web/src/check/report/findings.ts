import type { Seen } from "../seeds/commitments";
import { commitmentOf, isSeed } from "../seeds/random";
import { t } from "../texts";

export interface Finding {
  /** `unsure` is what this browser has no way to confirm; `aside` is not a check at all. */
  mark: "good" | "bad" | "unsure" | "aside";
  text: string;
}

export function finding(holds: boolean, good: string, bad: string): Finding {
  return holds ? { mark: "good", text: good } : { mark: "bad", text: bad };
}

/** Whether the seed fits the commitment shown, and whether this device saw that one in time. */
export function commitmentFinding(
  seed: string,
  shown: string,
  seen: Seen | undefined,
  words: { good: string; unseen: string },
): Finding {
  if (!isSeed(seed) || commitmentOf(seed) !== shown) return { mark: "bad", text: t.sealBroken };
  if (!seen) return { mark: "unsure", text: words.unseen };
  if (seen.seal !== shown) return { mark: "bad", text: t.sealSwapped };
  return seen.early ? { mark: "good", text: words.good } : { mark: "unsure", text: t.sealLate };
}
