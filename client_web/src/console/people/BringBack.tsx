import type { TournamentView } from "../../net/wire";
import { t } from "../../rulings/undo/texts";
import { UndoButton } from "../../rulings/undo/UndoButton";

/** Puts a withdrawn or disqualified person back into a cup. */
export function BringBack(props: { tournament: TournamentView; cup: number; entry: number }) {
  const { tournament, cup, entry } = props;
  const target = { type: "reinstate", cup, entry } as const;
  return <UndoButton tournament={tournament} target={target} action={t.bringBack} />;
}
