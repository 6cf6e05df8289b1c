import { useRef, useState } from "preact/hooks";
import type { CupView, TournamentView, TournamentYou } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { cupName } from "../model/names";
import { CardForm, EntryForm } from "./EntryForm";
import { t } from "./texts";

interface Props {
  tournament: TournamentView;
  you: TournamentYou;
  cups: CupView[];
}

/** Lets a player change their name or cups, withdraw, or claim a card. */
export function ChangeEntry({ tournament, you, cups }: Props) {
  const [run, busy] = useCommand(tournament.id);
  const [leaving, setLeaving] = useState<CupView | null>(null);
  const [open, setOpen] = useState(false);
  const summary = useRef<HTMLElement>(null);
  function close() {
    setOpen(false);
    summary.current?.focus();
  }
  const entry = you.entry ?? -1;
  const leavable = cups.filter(({ id }) => you.own?.to_play.includes(id));
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary ref={summary}>{t.change}</summary>
      {open && (
        <div class="stack">
          {tournament.takes_entries && (
            <EntryForm tournament={tournament} own={you.own} onEntered={close} />
          )}
          <div class="row">
            {leavable.map((cup) => (
              <Button key={cup.id} look="small" onClick={() => setLeaving(cup)}>
                {t.withdraw}: {cupName(cup)}
              </Button>
            ))}
          </div>
          <CardForm tournament={tournament} />
        </div>
      )}
      {leaving && (
        <Confirm
          title={t.withdrawTitle(cupName(leaving))}
          action={t.withdraw}
          disabled={busy}
          onConfirm={() => run({ type: "withdraw", cup: leaving.id, entry })}
          onClose={() => setLeaving(null)}
        >
          {leaving.status !== "entries" && <p>{t.withdrawWarning}</p>}
        </Confirm>
      )}
    </details>
  );
}
