import { useState } from "preact/hooks";
import type { CupView, TournamentView } from "../../net/wire";
import { PhraseField } from "../../rulings/fields";
import { cupName } from "../../tournament/model/names";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { t } from "./texts";

interface Props {
  tournament: TournamentView;
  cup: CupView;
}

/** The judge's choice when each finalist has one win: play the final again, or draw lots. */
export function TiedFinalControls({ tournament, cup }: Props) {
  const [phrase, setPhrase] = useState("");
  const shared = { stream: tournament.id, subject: cupName(cup) };
  return (
    <div class="row">
      <ConfirmButton
        {...shared}
        look="primary"
        action={t.repeatFinal}
        command={{ type: "break_tie", cup: cup.id, by: "replay" }}
      >
        <p>{t.repeatFinalHint}</p>
      </ConfirmButton>
      <ConfirmButton
        {...shared}
        action={t.lotFinal}
        command={{ type: "break_tie", cup: cup.id, by: "lot", phrase }}
      >
        <p>{t.lotFinalHint}</p>
        <PhraseField value={phrase} onChange={setPhrase} />
      </ConfirmButton>
    </div>
  );
}
