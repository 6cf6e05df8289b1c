import { useEffect, useRef, useState } from "preact/hooks";
import type { CupView, Desk, TournamentView } from "../../net/wire";
import { sheets } from "../../print/texts";
import { t as undoTexts } from "../../rulings/undo/texts";
import { UndoButton } from "../../rulings/undo/UndoButton";
import type { CupProps } from "../../tournament/model/cups";
import { entrantsOf } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { takeFocus } from "../../ui/browser/focus";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Checkbox } from "../../ui/controls/fields";
import { Icon } from "../../ui/Icon";
import { PrintRound } from "../papers/PrintRound";
import { LateEntry } from "../people/LateEntry";
import { RosterButton } from "../roster/RosterButton";
import { lastPaired } from "../rounds/progress";
import { ReseedDialog, roundsOnOffer } from "../rounds/ReseedDialog";
import { RoundsButton } from "../rounds/RoundsButton";
import { StartButton } from "../rounds/StartButton";
import { t as roundTexts } from "../rounds/texts";
import { BlockedMatches } from "./BlockedMatches";
import { DrawDialog } from "./DrawDialog";
import { hasManyTables } from "./ResultSheet";
import { t } from "./texts";

/** A judge's buttons for one cup: the draw, the next round, reseeds and late entries. */
export function CupControls(props: CupProps & { judged: CupView[]; desk: Desk | null }) {
  const { tournament, cup, desk } = props;
  const [run] = useCommand(tournament.id);
  const [dialog, open] = useState<"draw" | "reseed" | null>(null);
  const round = cup.next_round;
  const empty = entrantsOf(tournament, cup).length === 0;
  // A draw removes its own button, so the focus moves to the group. It does not go to "Start", as
  // Enter may be pressed twice.
  const controls = useRef<HTMLFieldSetElement>(null);
  const wasOpen = useRef(false);
  useEffect(() => {
    if (wasOpen.current && !dialog) takeFocus(controls.current);
    wasOpen.current = Boolean(dialog);
  }, [dialog]);
  if (cup.status === "finished")
    return (
      <div class="controls row">
        <SheetLink tournament={tournament} sheet="diplomas" />
        <SheetLink tournament={tournament} sheet="protocol" />
        <RoundsButton tournament={tournament} cup={cup} />
      </div>
    );
  return (
    <>
      <fieldset ref={controls} class="controls row" aria-label={cupName(cup)}>
        {cup.status === "entries" && <RosterButton tournament={tournament} urgent={empty} />}
        {cup.status === "entries" && (
          <Button look={empty ? undefined : "primary"} onClick={() => open("draw")}>
            <Icon name="shuffle" /> {t.draw}
          </Button>
        )}
        {round !== null && (
          <StartButton key={round} tournament={tournament} cup={cup} round={round} />
        )}
        {cup.pairing === "working" && (
          <p class="row tight" role="status">
            <span class="live-dot" /> {roundTexts.pairing(roundName(cup, lastPaired(cup) + 1))}
          </p>
        )}
        {desk && <UndoRoundStart tournament={tournament} cup={cup} desk={desk} />}
        {roundsOnOffer(cup).length > 0 && (
          <Button look="small" disabled={cup.reseeding} onClick={() => open("reseed")}>
            <Icon name="shuffle" /> {cup.reseeding ? t.reseeding : roundTexts.reseed}
          </Button>
        )}
        {cup.status === "running" && <LateEntry tournament={tournament} cup={cup} desk={desk} />}
        {!hasManyTables(cup) && <PrintRound id={tournament.id} cup={cup} />}
        <RoundsButton tournament={tournament} cup={cup} />
        <Checkbox
          label={t.waits}
          checked={cup.waits_for_judge}
          onChange={(waits_for_judge) => run({ type: "set_pace", cup: cup.id, waits_for_judge })}
        />
        {dialog === "draw" && <DrawDialog {...props} onClose={() => open(null)} />}
        {dialog === "reseed" && <ReseedDialog {...props} onClose={() => open(null)} />}
      </fieldset>
      <BlockedMatches tournament={tournament} cup={cup} />
      {desk && <UnusedCards tournament={tournament} cup={cup} desk={desk} />}
    </>
  );
}

function SheetLink({
  tournament,
  sheet,
}: {
  tournament: TournamentView;
  sheet: keyof typeof sheets;
}) {
  return (
    <a class="button small" href={`/print/${tournament.id}/${sheet}`}>
      {sheets[sheet]}
    </a>
  );
}

/** Warns of unused cards: somebody from a roster cannot be called until their card is scanned. */
function UnusedCards({ tournament, cup, desk }: CupProps & { desk: Desk }) {
  const { length } = desk.people.filter(
    ({ cups, claimed, marks }) => cups.includes(cup.id) && !claimed && !marks.no_phone,
  );
  const begun = cup.matches.some(({ status }) => status === "finished");
  if (!length || begun || cup.venue !== "online") return null;
  return (
    <div class="notice row spread">
      <p>{t.unusedCards(length)}</p>
      <SheetLink tournament={tournament} sheet="cards" />
    </div>
  );
}

/** Undoes a round's start, until its first result. Later that is done from the record. */
function UndoRoundStart({ tournament, cup, desk }: CupProps & { desk: Desk }) {
  const line = desk.undoable
    .filter(
      (n) => tournament.record[n]?.kind === "round_started" && tournament.record[n].cup === cup.id,
    )
    .at(-1);
  if (line === undefined) return null;
  const round = tournament.record[line]?.round;
  if (cup.matches.some((match) => match.round === round && match.games.length > 0)) return null;
  const target = { type: "undo", line } as const;
  return <UndoButton tournament={tournament} target={target} action={undoTexts.undoRound} />;
}
