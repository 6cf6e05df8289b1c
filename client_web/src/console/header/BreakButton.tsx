import type { Cup, Tournament } from "../../net/protocol";
import { RulingButton } from "../../rulings/RulingButton";
import { cupName } from "../../tournament/model/names";
import { t } from "./texts";

export function BreakButton({ tournament, cups }: { tournament: Tournament; cups: Cup[] }) {
  const resting = cups.filter(({ on_break }) => on_break);
  const on_break = !resting.length;
  const affected = on_break ? cups.filter(({ status }) => status === "running") : resting;
  if (!affected.length) return null;
  return (
    <RulingButton
      stream={tournament.id}
      action={on_break ? t.startBreak : t.endBreak}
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
