import { useEffect } from "preact/hooks";
import { say } from "../../../ui/messages/speech";
import type { RoomOf } from "../../game";
import type { MoveInput } from "../input/useMoveInput";
import { rightwards } from "../input/viewpoint";
import { spotName } from "../words";
import { stateOf } from "./TextTower";
import { t } from "./texts";

/** Tells a screen reader which block or slot the keys point at, as a canvas has nothing to read. */
export function useSpokenCursor(
  { position }: RoomOf<"jenga">,
  { spot, aim }: MoveInput,
  azimuth: number,
) {
  const level = position.landing?.level ?? 0;
  const shift = aim && `${t.offset} ${aim.offset * rightwards(azimuth, level + 1)}`;
  const block = spot && !position.held && `${spotName(spot)}: ${stateOf(position, spot)}.`;
  const pointed = aim
    ? `${spotName({ level, slot: aim.slot })}. ${shift}. ${t.angle} ${-aim.angle}.`
    : block;
  // Only when the keys move it: the commentary tells what a play has found there.
  const cursor = JSON.stringify([spot?.level, spot?.slot, aim]);
  useEffect(() => {
    if (pointed && document.querySelector(`${aim ? ".jenga " : ".jenga-canvas"}:focus-visible`))
      say(pointed);
  }, [cursor]);
}
