import type { Rules } from "../net/wire";
import { storedSignal } from "../storage";
import type { Game } from "./game";

const chosen = storedSignal<Record<string, Rules>>("rules", {});

/** The rules that this device last chose for a friendly game, and a way to choose others. */
export function chosenRules({ id, defaults }: Game): [Rules, (rules: Rules) => void] {
  const choose = (rules: Rules) => {
    chosen.value = { ...chosen.peek(), [id]: rules };
  };
  // Over the defaults, for an option that is newer than the choice.
  return [{ ...defaults, ...chosen.value[id] }, choose];
}
