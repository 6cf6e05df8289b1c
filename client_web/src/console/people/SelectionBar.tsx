import { useState } from "preact/hooks";
import type { Person, TournamentView } from "../../net/wire";
import { undrawnCups } from "../../tournament/model/cups";
import { asMask } from "../../tournament/model/entryMask";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { Icon } from "../../ui/Icon";
import { common } from "../../ui/texts";
import { isDrawn } from "./filters";
import { t } from "./listTexts";
import { type Changes, MoveDialog } from "./MoveDialog";
import { namesText } from "./namesText";
import { t as peopleTexts } from "./peopleTexts";

interface Props {
  tournament: TournamentView;
  people: Person[];
  /** How many of them the search or the filter hides. */
  hidden: number;
  onDone(): void;
}

/** What can be done to the selected people. Each action is one command, and so one undo. */
export function SelectionBar({ tournament, people, hidden, onDone }: Props) {
  const [run, busy] = useCommand(tournament.id);
  const [dialog, open] = useState<"move" | "remove" | null>(null);
  async function edit(changes: Changes, whom = people) {
    const done = await run({
      type: "edit_entries",
      ...asMask(whom.map(({ id }) => id)),
      ...changes,
    });
    if (done) onDone();
    return done;
  }
  const present = people.some((each) => !each.present);
  const no_phone = people.some(({ marks }) => !marks.no_phone);
  const removable = people.filter((each) => !isDrawn(tournament, each));
  const actions = [
    [people.some(({ approved }) => !approved), peopleTexts.approve, () => edit({ approve: true })],
    [true, present ? t.checkIn : t.checkOut, () => edit({ present })],
    [undrawnCups(tournament).length > 0, t.move, () => open("move")],
    [true, no_phone ? t.noPhone : t.hasPhone, () => edit({ no_phone })],
    [removable.length > 0, t.remove, () => open("remove")],
  ] as const;
  return (
    <section class="selection-bar" aria-label={t.selection}>
      <div class="row tight spread">
        <p role="status">
          <strong>{t.selected(people.length)}</strong>{" "}
          {hidden > 0 && <small>({t.notShown(hidden)})</small>}
        </p>
        <Button look="plain" aria-label={t.endSelecting} onClick={onDone}>
          <Icon name="close" />
        </Button>
      </div>
      <div class="row">
        {actions.map(
          ([offered, label, act]) =>
            offered &&
            people.length > 0 && (
              <Button key={label} look="small" disabled={busy} onClick={act}>
                {label}
              </Button>
            ),
        )}
      </div>
      {dialog === "move" && (
        <MoveDialog
          tournament={tournament}
          people={people}
          busy={busy}
          onMove={edit}
          onClose={() => open(null)}
        />
      )}
      {dialog === "remove" && (
        <Confirm
          title={`${peopleTexts.remove}: ${common.people(removable.length)}`}
          action={t.remove}
          disabled={busy}
          onConfirm={() => edit({ remove: true }, removable)}
          onClose={() => open(null)}
        >
          <p>{namesText(removable)}</p>
          <p class="muted">{t.removeHint}</p>
          {removable.length < people.length && (
            <p class="notice">{t.stayDrawn(people.length - removable.length)}</p>
          )}
        </Confirm>
      )}
    </section>
  );
}
