import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Command, Cup, Desk, Tournament } from "../net/protocol";
import { entrantsOf } from "../tournament/CupView";
import { cupName, roundName } from "../tournament/wording";
import { Confirm } from "../ui/Dialog";
import { Button, Select, TextField, Tick } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { common } from "../ui/texts";
import { useCommand } from "../ui/toasts";
import { PhraseField } from "./fields";
import { ReseedDialog, reseedableRounds } from "./ReseedDialog";
import { RosterButton } from "./RosterDialog";
import { Ruling } from "./Ruling";
import { t } from "./texts";

interface Props {
  tournament: Tournament;
  cup: Cup;
}

export function CupControls({ tournament, cup, desk }: Props & { desk: Desk | null }) {
  const [run] = useCommand(tournament.id);
  const [reseeding, setReseeding] = useState(false);
  const round = cup.next_round;
  if (cup.status === "finished") return null;
  return (
    <div class="controls row">
      {cup.status === "entries" && <DrawButton tournament={tournament} cup={cup} />}
      {cup.status === "entries" && <RosterButton tournament={tournament} />}
      {round !== null && (
        <StartButton key={round} tournament={tournament} cup={cup} round={round} />
      )}
      {reseedableRounds(cup).length > 0 && (
        <Button look="small" disabled={cup.reseeding} onClick={() => setReseeding(true)}>
          <Icon name="shuffle" /> {cup.reseeding ? t.reseeding : t.reseed}
        </Button>
      )}
      {cup.status === "running" && <LateEntry tournament={tournament} cup={cup} desk={desk} />}
      <Tick
        label={t.waits}
        checked={cup.waits_for_judge}
        onChange={(waits_for_judge) => run({ type: "set_pace", cup: cup.id, waits_for_judge })}
      />
      {reseeding && (
        <ReseedDialog tournament={tournament} cup={cup} onClose={() => setReseeding(false)} />
      )}
    </div>
  );
}

/** A round cannot be unstarted, so starting one early, or by a double click, asks first. */
function StartButton({ tournament, cup, round }: Props & { round: number }) {
  const [run, busy] = useCommand(tournament.id);
  const [asking, setAsking] = useState(false);
  const early = cup.matches.some((match) => match.round < round && match.status !== "finished");
  const start = () => run({ type: "start_round", cup: cup.id, round });
  const action = t.start(roundName(cup, round));
  return (
    <>
      <Button
        look={early ? undefined : "primary"}
        disabled={busy}
        onClick={early ? () => setAsking(true) : start}
      >
        {action}
      </Button>
      {asking && (
        <Confirm
          title={cupName(cup)}
          action={action}
          disabled={busy}
          onConfirm={start}
          onClose={() => setAsking(false)}
        >
          <p>{t.startEarly}</p>
        </Confirm>
      )}
    </>
  );
}

interface LotProps extends Props {
  action: string;
  command: Command;
  primary?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

/** A button that draws a lot, with a phrase from the hall. */
function LotButton({ tournament, cup, action, command, primary, disabled, children }: LotProps) {
  const [run, busy] = useCommand(tournament.id);
  const [open, setOpen] = useState(false);
  const [phrase, setPhrase] = useState("");
  return (
    <>
      <Button look={primary ? "primary" : undefined} onClick={() => setOpen(true)}>
        <Icon name="shuffle" /> {action}
      </Button>
      {open && (
        <Confirm
          title={cupName(cup)}
          action={action}
          disabled={busy || disabled}
          onClose={() => setOpen(false)}
          onConfirm={() => run({ ...command, cup: cup.id, phrase })}
        >
          {children}
          <PhraseField value={phrase} onChange={setPhrase} />
        </Confirm>
      )}
    </>
  );
}

function DrawButton({ tournament, cup }: Props) {
  const [run] = useCommand(tournament.id);
  const entrants = entrantsOf(tournament, cup);
  const absent = entrants.filter(({ present }) => !present);
  const count = entrants.length - absent.length;
  const allPresent = () =>
    run({ type: "mark_present", present: true, entries: absent.map(({ id }) => id) });
  return (
    <LotButton
      tournament={tournament}
      cup={cup}
      action={t.draw}
      command={{ type: "draw" }}
      primary
      disabled={count < 2}
    >
      <p>{count < 2 ? t.tooFew : t.drawHint(common.people(count))}</p>
      {absent.length > 0 && (
        <div class="notice stack">
          <p>{t.notDrawn(absent.map(({ name }) => name).join(", "))}</p>
          <Button look="small" onClick={allPresent}>
            {t.allPresent}
          </Button>
        </div>
      )}
    </LotButton>
  );
}

export function TieControls(props: Props) {
  const [run, busy] = useCommand(props.tournament.id);
  const replay = () => run({ type: "break_tie", cup: props.cup.id, by: "replay" });
  return (
    <div class="row">
      <Button look="primary" disabled={busy} onClick={replay}>
        {t.replayFinal}
      </Button>
      <LotButton {...props} action={t.lotFinal} command={{ type: "break_tie", by: "lot" }} />
    </div>
  );
}

function LateEntry({ tournament, cup, desk }: Props & { desk: Desk | null }) {
  const [picked, pick] = useState<number | null>(null);
  const [name, setName] = useState("");
  const outside = desk?.people.filter(({ cups }) => !cups.includes(cup.id)) ?? [];
  const entry = outside.some(({ id }) => id === picked) ? picked : null;
  const command = { type: "late_entry", cup: cup.id, entry, name };
  return (
    <Ruling
      key={entrantsOf(tournament, cup).length}
      stream={tournament.id}
      title={`${t.lateEntry}: ${cupName(cup)}`}
      action={t.lateEntry}
      reason="own_request"
      command={entry !== null || name.trim() ? command : null}
    >
      <p>{t.lateHint}</p>
      {outside.length > 0 && (
        <Select<number | null>
          label={t.who}
          value={entry}
          options={[[null, t.newPerson], ...outside.map((each) => [each.id, each.name] as const)]}
          onChange={pick}
        />
      )}
      {entry === null && <TextField label={t.personName} value={name} onChange={setName} />}
    </Ruling>
  );
}
