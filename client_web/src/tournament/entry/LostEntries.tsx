import { useEffect } from "preact/hooks";
import type { TournamentView } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { FoldedCardForm } from "../cards/CardForm";
import type { Viewer } from "../cards/held";
import { type Remembered, stopRemembering } from "../cards/lostEntries";
import { linesInForce } from "../model/lines";
import { entryName } from "../model/names";
import { EntryForm } from "./EntryForm";
import { losses, t } from "./moreTexts";

function whyLost(tournament: TournamentView, { entry, since }: Remembered): keyof typeof losses {
  const kinds = linesInForce(tournament.record, since).flatMap(([, { kind, entries }]) =>
    entries.includes(entry) ? kind : [],
  );
  if (kinds.includes("new_card")) return "replaced";
  if (kinds.includes("new_device")) return "moved";
  return entryName(tournament, entry) ? "gone" : "removed";
}

/** Says why entries have left this phone. Entering is folded away, as it would make a double. */
export function LostEntries({ lost, ...viewer }: Viewer & { lost: Remembered[] }) {
  const { tournament, you } = viewer;
  const entries = lost.map(({ entry }) => entry);
  useEffect(() => scrollTo(0, 0), [entries.join()]);
  const alone = you.entry === null && !you.others.length;
  return (
    <section class="card stack">
      {lost.map((each) => {
        const [what, hint] = losses[whyLost(tournament, each)];
        return (
          <p key={each.entry} class="notice" role="alert">
            <strong>
              {each.name ?? entryName(tournament, each.entry)}: {what}
            </strong>{" "}
            {hint}
          </p>
        );
      })}
      {alone ? (
        <div>
          <FoldedCardForm {...viewer} />
          {tournament.takes_entries && (
            <details>
              <summary>{t.enterAnew}</summary>
              <EntryForm {...viewer} purpose="another" />
            </details>
          )}
        </div>
      ) : (
        <Button onClick={() => stopRemembering(tournament.id, entries)}>{t.understood}</Button>
      )}
    </section>
  );
}
