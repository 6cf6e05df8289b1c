import { useState } from "preact/hooks";
import { RulingButton } from "../../rulings/RulingButton";
import type { CupProps } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { Select } from "../../ui/controls/fields";
import { t as formatTexts } from "../format/texts";
import { range } from "./progress";
import { t } from "./texts";

/** Changes a drawn cup's number of rounds, where the server allows another. */
export function RoundsButton({ tournament, cup }: CupProps) {
  const [picked, pick] = useState<number | null>(null);
  const allowed = cup.allowed_rounds ? range(...cup.allowed_rounds) : [];
  if (allowed.length < 2) return null;
  const rounds = picked !== null && picked !== cup.rounds && allowed.includes(picked) && picked;
  return (
    <RulingButton
      stream={tournament.id}
      subject={cupName(cup)}
      action={t.setRounds}
      reason="schedule"
      command={rounds ? { type: "set_rounds", cup: cup.id, rounds } : null}
      onDone={() => pick(null)}
    >
      <Select
        label={formatTexts.rounds}
        value={rounds || cup.rounds}
        options={allowed.map((n) => [n, n === cup.rounds ? t.asNow(n) : `${n}`] as const)}
        onChange={pick}
      />
      <p role="status">
        {rounds && cup.status !== "running" && t.reopens} {t.endsWith(rounds || (cup.rounds ?? 0))}
      </p>
    </RulingButton>
  );
}
