import { useState } from "preact/hooks";
import type { Command, CupView, Reason, Side, TournamentView } from "../../net/wire";
import { PhraseField, ReasonField } from "../../rulings/fields";
import { wordsFor } from "../../rulings/formatWords";
import { usePreview } from "../../rulings/usePreview";
import { roundsOf, tableOf } from "../../tournament/model/matches";
import { cupName, entryName, sideName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { terms } from "../../tournament/model/terms";
import { useCommand } from "../../ui/commands/useCommand";
import { Confirm } from "../../ui/controls/Dialog";
import { Checkbox, RadioGroup, Select, toggled } from "../../ui/controls/fields";
import { Icon } from "../../ui/Icon";
import { t } from "./texts";

type How = "redraw" | "pair_round" | "swap";

/** Of the rounds that the format reseeds, those with a match that is yet to be played. */
export function roundsOnOffer(cup: CupView): number[] {
  const waiting = cup.matches.filter(({ status }) => status === "pending" || status === "called");
  return roundsOf(waiting).filter((round) => cup.reseedable_rounds.includes(round));
}

/** Draws or pairs a round again, or swaps two places. The server says which places may move. */
export function ReseedDialog(props: { tournament: TournamentView; cup: CupView; onClose(): void }) {
  const { tournament, cup } = props;
  const [run, busy] = useCommand(tournament.id);
  const rounds = roundsOnOffer(cup);
  const [round, setRound] = useState(rounds[0] ?? 0);
  const [wanted, want] = useState<How>("redraw");
  const [picked, setPicked] = useState<number[]>([]);
  const [phrase, setPhrase] = useState("");
  const [reason, setReason] = useState<Reason>("fairness");

  // Asked again whenever the cup changes, so that a match that starts meanwhile drops out.
  const preview = usePreview(tournament, cup, { type: "preview_reseed", cup: cup.id, round });
  const ways: [How, string, string?][] = [["swap", t.swap]];
  if (preview?.by_lot !== false) ways.unshift(["redraw", t.redraw]);
  else if (cup.waiting_round === round) ways.push(["pair_round", t.pairAgain, t.pairAgainHint]);
  const [how = "swap", action = t.swap] = ways.find(([each]) => each === wanted) ?? [];
  const byHand = how === "swap";

  const places = picked.filter((place) => preview?.movable.some((side) => side.place === place));
  const label = (side: Side) => {
    const match = cup.matches.find(({ sides }) => sides.some(({ place }) => place === side.place));
    const where = match ? `${terms.match(match.id + 1)} · ${roundName(cup, match.round)}` : t.bye;
    const table = match && tableOf(match);
    const seated = table ? ` · ${terms.table(table)}` : "";
    return { label: sideName(tournament, cup, side), hint: where + seated };
  };
  const [first, second] = places;
  const pair: { cup: number; places: [number, number] } | null =
    byHand && first !== undefined && second !== undefined
      ? { cup: cup.id, places: [first, second] }
      : null;
  const swapped = usePreview(
    tournament,
    cup,
    pair && !busy ? { type: "preview_swap", ...pair } : null,
  );
  const name = (entry: number) => entryName(tournament, entry);
  const warnings = (swapped?.rematches ?? []).map((two) => t.rematch(two.map(name).join(" – ")));
  if (swapped && swapped.second_bye !== null) warnings.push(t.secondBye(name(swapped.second_bye)));
  const commands: Record<How, Command | null> = {
    redraw: { type: "redraw", cup: cup.id, round, phrase, reason },
    pair_round: { type: "pair_round", cup: cup.id, round, reason },
    swap: pair && swapped && { type: "swap", ...pair, reason },
  };
  const command = commands[how];

  return (
    <Confirm
      title={`${t.reseed}: ${cupName(cup)}`}
      action={warnings.length ? t.swapAnyway : action}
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
      {preview && ways.length > 1 && (
        <RadioGroup label={t.how} value={how} options={ways} onChange={want} />
      )}
      {preview && how === "redraw" && <PhraseField value={phrase} onChange={setPhrase} />}
      <p class="muted">{wordsFor(cup).reseed}</p>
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
      <div class="swap-warning" role="status">
        {warnings.length > 0 && (
          <p class="notice lines">
            {warnings.map((text) => (
              <span key={text}>{text}</span>
            ))}
          </p>
        )}
      </div>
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
