import { useState } from "preact/hooks";
import type { TournamentView } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { common } from "../../ui/texts";
import { useAuthority } from "../useAuthority";
import { scopeOf, subjectOf, type Target } from "./target";
import { UndoDialog } from "./UndoDialog";

interface Props {
  tournament: TournamentView;
  target: Target;
  action?: string;
}

/** The one control for undoing a line, a result or a leaving. Only its judge is shown it. */
export function UndoButton({ tournament, target, action = common.undo }: Props) {
  const { mayRule } = useAuthority(tournament);
  // The target as it was at the tap, since news may give the button another.
  const [opened, open] = useState<Target | null>(null);
  const { cup, players } = scopeOf(tournament, target);
  if (cup && !mayRule(cup, players)) return null;
  return (
    <>
      <Button
        look="small"
        aria-label={`${action}: ${subjectOf(tournament, target)}`}
        onClick={() => open(target)}
      >
        {action}
      </Button>
      {opened && (
        <UndoDialog
          tournament={tournament}
          target={opened}
          action={action}
          onClose={() => open(null)}
        />
      )}
    </>
  );
}
