import { Button } from "../../ui/controls/Button";
import type { Viewer } from "../cards/held";
import { t as switchTexts } from "../cards/switchTexts";
import { useSwitch } from "../cards/useSwitch";
import { t } from "./moreTexts";
import { NextSteps } from "./NextSteps";

/** The people on this phone whom it does not play for just now. */
export function OtherPeople(viewer: Viewer) {
  const { switchTo, dialog } = useSwitch(viewer);
  return (
    <>
      {viewer.you.others.map((person) => (
        <section key={person.entry} class="card stack other-person">
          <h2 class="lines">
            <small>{t.alsoHere}</small> {person.name}
          </h2>
          <NextSteps tournament={viewer.tournament} person={person} />
          <Button onClick={() => switchTo(person)}>{switchTexts.switchTo(person.name)}</Button>
        </section>
      ))}
      {dialog}
    </>
  );
}
