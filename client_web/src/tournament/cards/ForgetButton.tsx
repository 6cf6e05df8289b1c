import { useCommand } from "../../ui/commands/useCommand";
import { Confirm } from "../../ui/controls/Dialog";
import { DialogButton } from "../../ui/controls/DialogButton";
import { spacedCode } from "../model/names";
import { type Held, heldPeople, type Viewer } from "./held";
import { stopRemembering } from "./lostEntries";
import { PlayingWarning } from "./SwitchDialog";
import { t } from "./switchTexts";

/** Takes a guest off this phone, which goes back to somebody else whom it holds. */
export function ForgetButton({ person: { entry, own }, ...viewer }: Viewer & { person: Held }) {
  const { tournament, you } = viewer;
  const [run, busy] = useCommand(tournament.id);
  const label = `${t.forget}: ${own.name}`;
  async function forget() {
    const next = heldPeople(you).find((each) => each.entry !== entry);
    stopRemembering(tournament.id, [entry]);
    const done = await run({ type: "forget_entry", entry });
    if (done && next && entry === you.entry) await run({ type: "claim_card", code: next.own.card });
    return done;
  }
  return (
    <DialogButton look="small" label={label}>
      {(close) => (
        <Confirm title={label} action={t.forget} disabled={busy} onConfirm={forget} onClose={close}>
          <p>
            {t.forgetHint} <strong class="code">{spacedCode(own.card)}</strong>
          </p>
          {entry === you.entry && <PlayingWarning {...viewer} />}
        </Confirm>
      )}
    </DialogButton>
  );
}
