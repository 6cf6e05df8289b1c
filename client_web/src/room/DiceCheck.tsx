import { useRef, useState } from "preact/hooks";
import type { Room } from "../net/protocol";
import { Dialog } from "../ui/Dialog";
import { Button } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { checkRolls } from "./dice";
import { t } from "./texts";

export function DiceCheck({ chance, rolls }: { chance: Room["chance"]; rolls: number[] }) {
  const [open, setOpen] = useState(false);
  const seal = useRef(chance.commitment).current; // as this page first saw it
  if (chance.seed === null || !rolls.length) return null;
  const verdict = open && checkRolls(seal, chance.seed, chance.salt, rolls);
  return (
    <>
      <Button look="small" onClick={() => setOpen(true)}>
        <Icon name="check" /> {t.checkDice}
      </Button>
      {verdict && (
        <Dialog title={t.checkDice} onClose={() => setOpen(false)}>
          <p class={verdict === "good" ? "" : "notice"}>
            {verdict === "good"
              ? t.diceGood(rolls.length)
              : verdict === "seed"
                ? t.diceBadSeed
                : t.diceBadRoll(verdict.roll)}
          </p>
          <dl class="proof">
            <dt>{t.seal}</dt>
            <dd>{seal}</dd>
            <dt>{t.seed}</dt>
            <dd>{chance.seed}</dd>
          </dl>
        </Dialog>
      )}
    </>
  );
}
