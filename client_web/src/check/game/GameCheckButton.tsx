import { CheckButton, labels } from "../report/CheckButton";
import type { GameCheckProps } from "./GameCheck";

const load = async () => (await import("./GameCheck")).GameCheck;

export function GameCheckButton(props: GameCheckProps) {
  const { seed, salt } = props.chance;
  if (seed === null || !salt) return null; // still secret, or the game never started
  return (
    <CheckButton load={load} subject={props}>
      {labels.game}
    </CheckButton>
  );
}
