import { useState } from "preact/hooks";
import type { Cup, Reason, Tournament } from "../net/protocol";
import { entrantsOf } from "../tournament/CupView";
import { cupName, roundName } from "../tournament/wording";
import { Confirm } from "../ui/Dialog";
import { Button, Select, Tick } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { common } from "../ui/texts";
import { useCommand } from "../ui/toasts";
import { PhraseField, ReasonField } from "./fields";
import { ReseedDialog, reseedableRounds } from "./ReseedDialog";
import { t } from "./texts";

interface Props {
  tournament: Tournament;
  cup: Cup;
}

export function CupControls({ tournament, cup }: Props) {
  const [run, busy] = useCommand(tournament.id);
  const [dialog, open] = useState<"draw" | "lot" | "reseed" | "withdraw" | null>(null);
  const [phrase, setPhrase] = useState("");
  const onClose = () => open(null);
  const count = entrantsOf(tournament, cup).length;
  const round = cup.next_round;
  if (cup.status === "finished") return null;
  return (
    <div class="controls row">
      {cup.status === "entries" && (
        <Button look="primary" disabled={count < 2} onClick={() => open("draw")}>
          <Icon name="shuffle" /> {t.draw}
        </Button>
      )}
      {round !== null && (
        <Button
          look={cup.matches.some(({ room }) => room) ? undefined : "primary"}
          disabled={busy}
          onClick={() => run({ type: "start_round", cup: cup.id, round })}
        >
          {t.start(roundName(cup, round))}
        </Button>
      )}
      {cup.status === "tied" && (
        <>
          <Button
            look="primary"
            onClick={() => run({ type: "break_tie", cup: cup.id, by: "replay" })}
          >
            {t.replayFinal}
          </Button>
          <Button onClick={() => open("lot")}>{t.lotFinal}</Button>
        </>
      )}
      {reseedableRounds(cup).length > 0 && (
        <Button disabled={cup.reseeding} onClick={() => open("reseed")}>
          <Icon name="shuffle" /> {cup.reseeding ? t.reseeding : t.reseed}
        </Button>
      )}
      {count > 0 && <Button onClick={() => open("withdraw")}>{t.remove}</Button>}
      <Tick
        label={t.waits}
        checked={cup.waits_for_judge}
        onChange={(waits_for_judge) => run({ type: "set_pace", cup: cup.id, waits_for_judge })}
      />

      {(dialog === "draw" || dialog === "lot") && (
        <Confirm
          title={cupName(cup)}
          action={dialog === "draw" ? t.draw : t.lotFinal}
          disabled={busy}
          onClose={onClose}
          onConfirm={() =>
            run({
              ...(dialog === "draw" ? { type: "draw" } : { type: "break_tie", by: "lot" }),
              cup: cup.id,
              phrase,
            })
          }
        >
          {dialog === "draw" && <p>{t.drawHint(common.people(count))}</p>}
          <PhraseField value={phrase} onChange={setPhrase} />
        </Confirm>
      )}
      {dialog === "reseed" && <ReseedDialog tournament={tournament} cup={cup} onClose={onClose} />}
      {dialog === "withdraw" && (
        <WithdrawDialog tournament={tournament} cup={cup} onClose={onClose} />
      )}
    </div>
  );
}

function WithdrawDialog({ tournament, cup, onClose }: Props & { onClose(): void }) {
  const [run, busy] = useCommand(tournament.id);
  const staying = entrantsOf(tournament, cup).filter(({ left }) => !left.includes(cup.id));
  const [entry, setEntry] = useState<number | null>(null);
  const [reason, setReason] = useState<Reason>("own_request");
  return (
    <Confirm
      title={cupName(cup)}
      action={t.remove}
      disabled={busy || entry === null}
      onClose={onClose}
      onConfirm={() => run({ type: "withdraw", cup: cup.id, entry, reason })}
    >
      <Select<number | null>
        label={t.who}
        value={entry}
        options={[[null, "—"], ...staying.map(({ id, name }) => [id, name] as const)]}
        onChange={setEntry}
      />
      <ReasonField value={reason} onChange={setReason} />
    </Confirm>
  );
}
