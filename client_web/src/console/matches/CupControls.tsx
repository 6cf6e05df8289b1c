import { useEffect, useRef, useState } from "preact/hooks";
import type { Cup, Desk, Tournament } from "../../net/protocol";
import { sheets } from "../../print/texts";
import { entrantsOf } from "../../tournament/CupView";
import { cupName, roundName } from "../../tournament/wording";
import { Button, Tick } from "../../ui/fields";
import { takeFocus } from "../../ui/focus";
import { Icon } from "../../ui/Icon";
import { useCommand } from "../../ui/toasts";
import { Asking } from "../forms/Asking";
import { PhraseField } from "../forms/fields";
import { LateEntry } from "../people/LateEntry";
import { RosterButton } from "../people/RosterDialog";
import { t } from "../texts";
import { DrawDialog } from "./DrawDialog";
import { HeldUp } from "./HeldUp";
import { ReseedDialog, reseedableRounds } from "./ReseedDialog";

interface Props {
  tournament: Tournament;
  cup: Cup;
}

export function CupControls(props: Props & { judged: Cup[]; desk: Desk | null }) {
  const { tournament, cup, desk } = props;
  const [run] = useCommand(tournament.id);
  const [dialog, open] = useState<"draw" | "reseed" | null>(null);
  const round = cup.next_round;
  const empty = entrantsOf(tournament, cup).length === 0;
  // A draw removes its own button. The focus stops short of "start", as Enter may be pressed twice.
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
        {reseedableRounds(cup).length > 0 && (
          <Button look="small" disabled={cup.reseeding} onClick={() => open("reseed")}>
            <Icon name="shuffle" /> {cup.reseeding ? t.reseeding : t.reseed}
          </Button>
        )}
        {cup.status === "running" && <LateEntry tournament={tournament} cup={cup} desk={desk} />}
        <Tick
          label={t.waits}
          checked={cup.waits_for_judge}
          onChange={(waits_for_judge) => run({ type: "set_pace", cup: cup.id, waits_for_judge })}
        />
        {dialog === "draw" && <DrawDialog {...props} onClose={() => open(null)} />}
        {dialog === "reseed" && <ReseedDialog {...props} onClose={() => open(null)} />}
      </fieldset>
      <HeldUp tournament={tournament} cup={cup} />
      {desk && <UnusedCards tournament={tournament} cup={cup} desk={desk} />}
    </>
  );
}

function SheetLink({ tournament, sheet }: { tournament: Tournament; sheet: keyof typeof sheets }) {
  return (
    <a class="button small" href={`/print/${tournament.id}/${sheet}`}>
      {sheets[sheet]}
    </a>
  );
}

/** Somebody from a roster cannot be called to a phone until their card has been scanned. */
function UnusedCards({ tournament, cup, desk }: Props & { desk: Desk }) {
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

/** A round cannot be unstarted, so starting one early, or by a double click, asks first. */
function StartButton({ tournament, cup, round }: Props & { round: number }) {
  const [run, busy] = useCommand(tournament.id);
  const early = cup.matches.some((match) => match.round < round && match.status !== "finished");
  const command = { type: "start_round", cup: cup.id, round };
  const action = t.start(roundName(cup, round));
  return early ? (
    <Asking stream={tournament.id} action={action} command={command}>
      <p>
        <strong>{cupName(cup)}.</strong> {t.startEarly}
      </p>
    </Asking>
  ) : (
    <Button look="primary" disabled={busy} onClick={() => run(command)}>
      {action}
    </Button>
  );
}

export function TieControls({ tournament, cup }: Props) {
  const [phrase, setPhrase] = useState("");
  const shared = { stream: tournament.id, subject: cupName(cup) };
  const command = { type: "break_tie", cup: cup.id };
  return (
    <div class="row">
      <Asking
        {...shared}
        look="primary"
        action={t.replayFinal}
        command={{ ...command, by: "replay" }}
      >
        <p>{t.replayFinalHint}</p>
      </Asking>
      <Asking {...shared} action={t.lotFinal} command={{ ...command, by: "lot", phrase }}>
        <p>{t.lotFinalHint}</p>
        <PhraseField value={phrase} onChange={setPhrase} />
      </Asking>
    </div>
  );
}
