import { useEffect, useState } from "preact/hooks";
import { ask } from "../../net/requests";
import type { Command, CupView, Reason, ReseedPreview, Side, TournamentView } from "../../net/wire";
import { PhraseField, ReasonField } from "../../rulings/fields";
import { roundName } from "../../tournament/knockout/roundName";
import { roundsOf } from "../../tournament/model/matches";
import { cupName, sideName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { useCommand } from "../../ui/commands/useCommand";
import { Confirm } from "../../ui/controls/Dialog";
import { Checkbox, RadioGroup, Select, toggled } from "../../ui/controls/fields";
import { Icon } from "../../ui/Icon";
import { showRefusal } from "../../ui/messages/toasts";
import { t } from "./texts";

/** Of the rounds that the format reseeds, those with a match that is yet to be played. */
export function roundsOnOffer(cup: CupView): number[] {
  const waiting = cup.matches.filter(({ status }) => status === "pending" || status === "called");
  return roundsOf(waiting).filter((round) => cup.reseedable_rounds.includes(round));
}

/** Draws a round's pairs again, or swaps two places. The server says which places may move. */
export function ReseedDialog(props: { tournament: TournamentView; cup: CupView; onClose(): void }) {
  const { tournament, cup } = props;
  const [run, busy] = useCommand(tournament.id);
  const rounds = roundsOnOffer(cup);
  const [round, setRound] = useState(rounds[0] ?? 0);
  const [byHand, setByHand] = useState(false);
  const [picked, setPicked] = useState<number[]>([]);
  const [phrase, setPhrase] = useState("");
  const [reason, setReason] = useState<Reason>("fairness");
  const [answer, setAnswer] = useState<{ round: number; preview: ReseedPreview } | null>(null);

  // Asked again whenever the cup changes, so that a match that starts meanwhile drops out.
  useEffect(() => {
    ask(tournament.id, { type: "preview_reseed", cup: cup.id, round })
      .then((preview) => setAnswer({ round, preview }))
      .catch(showRefusal);
  }, [tournament.id, cup, round]);

  const preview = answer?.round === round ? answer.preview : null;
  const places = picked.filter((place) => preview?.movable.some((side) => side.place === place));
  const label = (side: Side) => {
    const match = cup.matches.find(({ sides }) => sides.some(({ place }) => place === side.place));
    const where = match ? `${terms.match(match.id + 1)} · ${roundName(cup, match.round)}` : "";
    const seated = match?.table ? ` · ${terms.table(match.table.number)}` : "";
    return { label: sideName(tournament, cup, side), hint: where + seated };
  };
  const [first, second] = places;
  const command: Command | null = !byHand
    ? { type: "redraw", cup: cup.id, round, phrase, reason }
    : first !== undefined && second !== undefined
      ? { type: "swap", cup: cup.id, places: [first, second], reason }
      : null;

  return (
    <Confirm
      title={`${t.reseed}: ${cupName(cup)}`}
      action={byHand ? t.swap : t.redraw}
      disabled={busy || !preview?.possible || !command}
      onClose={props.onClose}
      onConfirm={async () => command && run(command)}
    >
      <div class="halves">
        <Select
          label={t.round}
          value={round}
          options={[...new Set([...rounds, round])].map((n) => [n, roundName(cup, n)] as const)}
          onChange={setRound}
        />
        <ReasonField value={reason} onChange={setReason} />
      </div>
      <RadioGroup
        label={t.how}
        value={byHand}
        options={[
          [false, t.redraw],
          [true, t.swap],
        ]}
        onChange={setByHand}
      />
      {!byHand && <PhraseField value={phrase} onChange={setPhrase} />}
      <p class="muted">{t.reseedPublic}</p>
      {preview?.possible === false && <p class="notice">{t.nothingMoves}</p>}
      {preview?.possible && (
        <fieldset class="places">
          <legend>{byHand ? t.pickTwo : t.mayMove}</legend>
          {preview.movable.map((side) =>
            byHand ? (
              <Checkbox
                key={side.place}
                {...label(side)}
                checked={places.includes(side.place)}
                onChange={() => setPicked(toggled(places, side.place).slice(-2))}
              />
            ) : (
              <Place key={side.place} icon="shuffle" {...label(side)} />
            ),
          )}
        </fieldset>
      )}
      {preview && preview.fixed.length > 0 && (
        <fieldset class="places muted">
          <legend>{t.fixed}</legend>
          {preview.fixed.map((side) => (
            <Place key={side.place} icon="lock" {...label(side)} />
          ))}
        </fieldset>
      )}
    </Confirm>
  );
}

function Place({ icon, label, hint }: { icon: "shuffle" | "lock"; label: string; hint: string }) {
  return (
    <p class="option">
      <Icon name={icon} />
      <span>
        {label}
        <small>{hint}</small>
      </span>
    </p>
  );
}
