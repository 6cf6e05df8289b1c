/** The prompt: what has just happened, and the server's advice in a child's words. */
import type { RoomOf } from "../../game";
import { sameSpot } from "../input/strokes";
import type { MoveInput } from "../input/useMoveInput";
import { t as words } from "../texts";
import { placeName, sentenceFor } from "../words";
import { postureOf } from "./posture";
import { t } from "./texts";

export function instruction({ position }: RoomOf<"jenga">, input: MoveInput, asText: boolean) {
  const { advice, held } = position;
  if (input.mode === "watch") return "";
  if (input.firm) return t.forceWarning;
  switch (advice) {
    case "place":
      return t.layIt;
    case "pull":
      if (held) return held.chosen ? t.mustFinish : t.goOn;
      return asText ? t.pressPull : t.dragOrPull;
    case "push_back":
      return t.pushItBack;
    case "touch_another":
      return t.tryAnother;
    case "none_left":
      return t.noneLeft;
    case "touch":
      return postureOf(position).shaky ? t.shaky : asText ? t.pressBlock : t.touchOrDrag;
  }
}

export function news({ history }: RoomOf<"jenga">, input: MoveInput): string {
  const { mode, ready, spot, underWay, firm } = input;
  const last = history.at(-1)?.play;
  if (mode === "watch") return last ? sentenceFor(last) : "";
  if (!ready) return `${mode === "place" ? t.laying : underWay ? t.sliding : t.trying}…`;
  if (firm) return "";
  if (last?.dropped) return `${words.dropped(last.dropped)}!`;
  if (!spot) return "";
  if (last?.type !== "stroked" || !sameSpot(spot, last)) return `${placeName(spot)}.`;
  if (last.kind === "stroke" && last.stopped) return words.followed;
  return last.kind === "try" || last.feel === "stuck" ? t[last.feel] : "";
}
