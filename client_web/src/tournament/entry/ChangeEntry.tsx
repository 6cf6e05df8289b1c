import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import type { CupView } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { toast } from "../../ui/messages/toasts";
import type { Viewer } from "../cards/held";
import { cupName } from "../model/names";
import { AgeQuestion } from "./AgeQuestion";
import { EntryForm } from "./EntryForm";
import { t } from "./moreTexts";
import { offers } from "./offers";

/** Lets a player change their name, cups or age, or withdraw. */
export function ChangeEntry({ onSaved, ...viewer }: Viewer & { onSaved(): void }) {
  const { tournament, you } = viewer;
  const [run, busy] = useCommand(tournament.id);
  const [leaving, setLeaving] = useState<CupView | null>(null);
  const { entry, own } = you;
  if (entry === null || !own) return null;
  const ahead = tournament.cups.filter(({ id }) => own.to_play.includes(id));
  const byAge = own.has_age && ahead.find(({ asks_age }) => asks_age);
  function saved() {
    toast(t.saved);
    onSaved();
  }
  return (
    <div class="stack">
      {!own.can_rename ? (
        <p class="notice">{t.nameIsFixed}</p>
      ) : (
        !tournament.takes_entries && <p class="notice">{t.changesClosed}</p>
      )}
      {tournament.takes_entries && offers(tournament, own).length > 0 && (
        <EntryForm {...viewer} purpose="change" onEntered={saved} />
      )}
      {byAge &&
        (own.age === null ? (
          <p class="muted">{t.ageIsListed}</p>
        ) : (
          <AgeQuestion
            tournament={tournament.id}
            game={gameOf(byAge.rules).words.name}
            given={own.age}
            onSaved={() => toast(t.saved)}
          />
        ))}
      <div class="row">
        {ahead.map((cup) => (
          <Button key={cup.id} look="small" onClick={() => setLeaving(cup)}>
            {t.withdraw}: {cupName(cup)}
          </Button>
        ))}
      </div>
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
    </div>
  );
}
