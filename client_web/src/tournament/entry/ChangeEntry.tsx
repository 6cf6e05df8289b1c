import { useRef, useState } from "preact/hooks";
import type { CupView, TournamentView, TournamentYou } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { takesEntries } from "../model/cups";
import { unfinishedMatch } from "../model/matches";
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
  const left = tournament.entries[entry]?.left ?? [];
  const leavable = cups.filter(
    (cup) => !left.includes(cup.id) && (cup.status === "entries" || unfinishedMatch(cup, entry)),
  );
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary ref={summary}>{t.change}</summary>
      {open && (
        <div class="stack">
          {takesEntries(tournament) && (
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
