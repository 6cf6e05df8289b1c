import type { CupView, TournamentView } from "../../net/wire";
import { RulingButton } from "../../rulings/RulingButton";
import { cupName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { t } from "./texts";

/** Starts a break in all of the judge's running cups, or ends it. */
export function BreakButton({ tournament, cups }: { tournament: TournamentView; cups: CupView[] }) {
  const cupsOnBreak = cups.filter(({ on_break }) => on_break);
  const on_break = !cupsOnBreak.length;
  const affected = on_break ? cups.filter(({ status }) => status === "running") : cupsOnBreak;
  if (!affected.length) return null;
  return (
    <RulingButton
      stream={tournament.id}
      action={on_break ? terms.onBreak : t.endBreak}
      look={on_break ? "small" : "primary"}
      reason="schedule"
      command={affected.map(({ id }) => ({ type: "set_break", cup: id, on_break }))}
    >
      <p>
        <strong>{affected.map(cupName).join(", ")}.</strong> {on_break && t.breakHint}
      </p>
    </RulingButton>
  );
}
