import type { ComponentChildren } from "preact";
import type { MatchProps } from "../tournament/model/matches";
import { useCommand } from "../ui/commands/useCommand";
import { Button } from "../ui/controls/Button";

interface Props extends MatchProps {
  /** `start` goes on with the same turn, and `next` with the other player's. */
  step: "start" | "next";
  children: ComponentChildren;
}

/** Sets a table's dispute or time-out aside, and lets the game go on. */
export function ResumeButton({ tournament, cup, match, step, children }: Props) {
  const [run, busy] = useCommand(tournament.id);
  const where = { cup: cup.id, match: match.id, attempt: match.attempt };
  const playOn = () =>
    run({ type: "referee", ...where, turn: match.table?.turn ?? 0, action: step });
  return (
    <Button disabled={busy} onClick={playOn}>
      {children}
    </Button>
  );
}
