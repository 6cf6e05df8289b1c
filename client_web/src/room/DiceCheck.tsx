import { CheckButton, labels } from "../check/CheckButton";
import type { Room } from "../net/protocol";

export interface DiceCheckProps {
  chance: Room["chance"];
  rolls: number[];
  /** Without it, only the rolls are checked, and against no remembered seal. */
  room?: Room;
}

const load = async () => (await import("../check/GameCheck")).GameCheck;

export function DiceCheck(props: DiceCheckProps) {
  const { seed, salt } = props.chance;
  if (seed === null || !salt) return null; // still secret, or the game never started
  return (
    <CheckButton load={load} about={props}>
      {labels.game}
    </CheckButton>
  );
}
