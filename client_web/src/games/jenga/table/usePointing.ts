import { useEffect } from "preact/hooks";
import { say } from "../../../ui/messages/speech";
import type { JengaRoom } from "../types";
import { spotName } from "../words";
import { stateOf } from "./TextTower";
import { t } from "./texts";
import type { Hand } from "./useHand";
import { rightwards } from "./viewpoint";

/** The picture has no focus of its own to read, so what the keys point at is said. */
export function usePointing({ position }: JengaRoom, { spot, aim }: Hand, azimuth: number) {
  const level = position.landing?.level ?? 0;
  const shift = aim && `${t.offset} ${aim.offset * rightwards(azimuth, level + 1)} mm`;
  const block = spot && !position.held && `${spotName(spot)}: ${stateOf(position, spot)}.`;
  const pointed = aim
    ? `${spotName({ level, slot: aim.slot })}. ${shift}. ${t.angle} ${-aim.angle}°.`
    : block;
  // Only when the keys move it: the commentary tells what a play has found there.
  const place = JSON.stringify([spot?.level, spot?.slot, aim]);
  useEffect(() => {
    if (pointed && document.querySelector(".jenga-stage:focus-visible")) say(pointed);
  }, [place]);
}
