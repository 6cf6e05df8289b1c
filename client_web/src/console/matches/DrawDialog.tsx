import { useState } from "preact/hooks";
import { byName } from "../../language";
import { server } from "../../net/connection";
import type { CupView, Desk } from "../../net/wire";
import { PhraseField } from "../../rulings/fields";
import type { CupProps } from "../../tournament/model/cups";
import { entrantsOf } from "../../tournament/model/cups";
import { asMask } from "../../tournament/model/entryMask";
import { cupName } from "../../tournament/model/names";
import { useCommand } from "../../ui/commands/useCommand";
import { Confirm } from "../../ui/controls/Dialog";
import { Checkbox } from "../../ui/controls/fields";
import { MoreOptions } from "../../ui/controls/MoreOptions";
import { DrawPlan } from "../format/DrawPlan";
import { FormatField } from "../format/FormatField";
import { t as formatTexts } from "../format/texts";
import { DrawWarnings } from "../people/Warnings";
import { t } from "./texts";
import { useDrawFormats } from "./useDrawFormats";

const NAMES_UNFOLDED = 10;

interface Props extends CupProps {
  /** The cups that this judge rules. */
  judged: CupView[];
  desk: Desk | null;
  onClose(): void;
}

/** Confirms a draw. Nothing is sent before that, not even who is present. */
export function DrawDialog({ tournament, cup, judged, desk, onClose }: Props) {
  const [run, busy] = useCommand(tournament.id);
  const [phrase, setPhrase] = useState("");
  const [allHere, setAllHere] = useState(false);
  const [together, setTogether] = useState(false);
  const count = (each: CupView) =>
    entrantsOf(tournament, each).filter(({ present }) => present || allHere).length;
  const others = judged.filter(
    (each) =>
      each.id !== cup.id &&
      each.status === "entries" &&
      each.starts_at === null &&
      entrantsOf(tournament, each).length >= 2,
  );
  // If one of several draws is refused, trying again must skip those that were made.
  const cups = (together ? [cup, ...others] : [cup]).filter(({ status }) => status === "entries");
  const entrants = new Map(
    cups.flatMap((each) => entrantsOf(tournament, each)).map((each) => [each.id, each]),
  );
  const absent = [...entrants.values()].filter(({ present }) => !present).sort(byName);

  const formats = useDrawFormats(tournament, cup, cups, count);

  async function draw() {
    const entries = allHere ? absent.map(({ id }) => id) : [];
    if (entries.length && !(await run({ type: "mark_present", present: true, ...asMask(entries) })))
      return null;
    for (const command of formats.commands(phrase)) if (!(await run(command))) return null;
    return tournament.id;
  }

  const tooFew = cups.some((each) => count(each) < 2);
  return (
    <Confirm
      title={together ? t.draw : `${t.draw}: ${cupName(cup)}`}
      action={formats.advised ? formatTexts.drawChanged : t.draw}
      disabled={busy || tooFew}
      onConfirm={draw}
      onClose={onClose}
    >
      {desk && <DrawWarnings tournament={tournament} desk={desk} cups={cups} />}
      {absent.length > 0 && (
        <div class="notice">
          <details open={absent.length <= NAMES_UNFOLDED}>
            <summary>{t.notCheckedIn(absent.length)}</summary>
            {absent.map(({ name }) => name).join(", ")}
          </details>
          <Checkbox label={t.allPresent} hint={t.leftOut} checked={allHere} onChange={setAllHere} />
        </div>
      )}
      {others.length > 0 && (
        <Checkbox
          label={t.drawOthers}
          hint={others.map(cupName).join(", ")}
          checked={together}
          onChange={setTogether}
        />
      )}
      <div role="status">
        {cups.map((each) => (
          <DrawPlan
            key={each.id}
            tournament={tournament}
            cup={each}
            players={count(each)}
            plan={formats.planOf(each)}
          />
        ))}
        <p class="muted">{tooFew ? t.tooFew : t.drawHint}</p>
      </div>
      {server.value?.organiser && !tooFew && (
        <MoreOptions
          label={together ? `${formatTexts.change}: ${cupName(cup)}` : formatTexts.change}
        >
          <FormatField {...formats.fieldProps} />
        </MoreOptions>
      )}
      <PhraseField value={phrase} onChange={setPhrase} />
    </Confirm>
  );
}
