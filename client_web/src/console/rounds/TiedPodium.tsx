import { useState } from "preact/hooks";
import type { CupView, TournamentView } from "../../net/wire";
import { PhraseField } from "../../rulings/fields";
import { wordsFor } from "../../rulings/formatWords";
import type { CupProps } from "../../tournament/model/cups";
import { cupName, entryNames } from "../../tournament/model/names";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { t } from "./texts";

/** Each group of equals by name. A knockout's are its finalists, whom the bracket shows. */
export function equalsText(tournament: TournamentView, { ties }: CupView): string {
  return ties.map((equals) => entryNames(tournament, equals)).join("; ");
}

/** The judge's choice when players are level for the podium: they play, or draw lots. */
export function TiedPodium({ tournament, cup }: CupProps) {
  const [phrase, setPhrase] = useState("");
  const shared = { stream: tournament.id, subject: cupName(cup) };
  const words = wordsFor(cup);
  const mayPlay = cup.can_play_off || !cup.ties.length;
  const equals = cup.ties.length > 0 && <strong>{equalsText(tournament, cup)}</strong>;
  return (
    <div class="row">
      {mayPlay ? (
        <ConfirmButton
          {...shared}
          look="primary"
          action={words.playOff}
          command={{ type: "break_tie", cup: cup.id, by: "replay" }}
        >
          {equals}
          <p>{words.playOffHint}</p>
        </ConfirmButton>
      ) : (
        <small>{t.tooManyLevel}</small>
      )}
      <ConfirmButton
        {...shared}
        action={t.byLot}
        command={{ type: "break_tie", cup: cup.id, by: "lot", phrase }}
      >
        {equals}
        <p>{words.lotHint}</p>
        <PhraseField value={phrase} onChange={setPhrase} />
      </ConfirmButton>
    </div>
  );
}
