import { ForgetButton } from "../cards/ForgetButton";
import { heldPeople, type Viewer } from "../cards/held";
import { PlayingWarning } from "../cards/SwitchDialog";
import { EntryOptions } from "./EntryForm";
import { t } from "./moreTexts";

/** Adds a person to this phone, by name or by card, or takes one off it. */
export function SharePhone(viewer: Viewer) {
  return (
    <div class="stack">
      <p>{t.sharingHint}</p>
      <PlayingWarning {...viewer} />
      <EntryOptions {...viewer} purpose="another" />
      <div class="row">
        {heldPeople(viewer.you).map((person) => (
          <ForgetButton key={person.entry} {...viewer} person={person} />
        ))}
      </div>
    </div>
  );
}
