/** "Check this phone": a minute's trial of what a call to a match depends on. */
import { useEffect, useState } from "preact/hooks";
import { takeFocus } from "../../ui/browser/focus";
import { muted } from "../../ui/browser/sound";
import { useWakeLock } from "../../ui/browser/wakeLock";
import { Button } from "../../ui/controls/Button";
import { alertPlayer, stopAlerting } from "../../ui/messages/attention";
import { useTitle } from "../../ui/page/useTitle";
import { Report } from "./Report";
import { forThisPhone, t } from "./texts";
import { type Findings, startTrial, TRIAL_SECONDS } from "./trial";

type Step =
  | { name: "intro" | "trial" }
  | { name: "ringing"; findings: Findings }
  | { name: "report"; findings: Findings; heard: boolean };

export function PhoneCheck() {
  const [step, go] = useState<Step>({ name: "intro" });
  useTitle(t.title);
  function start() {
    muted.value = false;
    go({ name: "trial" });
  }
  return (
    <div class="page narrow">
      <h1>{t.title}</h1>
      {step.name === "intro" && (
        <section class="card stack">
          <p>{t.intro}</p>
          <p>
            {t.prepare} {forThisPhone.autoLock}
          </p>
          <Button look="primary" onClick={start}>
            {t.start}
          </Button>
        </section>
      )}
      {step.name === "trial" && <Trial onEnd={(findings) => go({ name: "ringing", findings })} />}
      {step.name === "ringing" && (
        <Ringing onAnswer={(heard) => go({ ...step, name: "report", heard })} />
      )}
      {step.name === "report" && (
        <>
          <Report {...step} />
          <Button onClick={start}>{t.again}</Button>
        </>
      )}
    </div>
  );
}

function Trial({ onEnd }: { onEnd(findings: Findings): void }) {
  const [left, setLeft] = useState(TRIAL_SECONDS);
  useWakeLock(true);
  useEffect(() => startTrial(setLeft, onEnd), []);
  return (
    <section class="card stack centred">
      <h2 ref={takeFocus}>{t.handsOff}</h2>
      <strong class="code" role="timer">
        {t.seconds(left)}
      </strong>
      <p>{t.ifDark}</p>
    </section>
  );
}

/** It rings long after the last tap, as a real call does. */
function Ringing({ onAnswer }: { onAnswer(heard: boolean): void }) {
  const ring = () => alertPlayer(t.didItRing);
  useEffect(() => {
    ring();
    return stopAlerting;
  }, []);
  return (
    <section class="card stack">
      <h2 ref={takeFocus}>{t.didItRing}</h2>
      <Button look="primary" onClick={() => onAnswer(true)}>
        {t.heard}
      </Button>
      <Button onClick={() => onAnswer(false)}>{t.notHeard}</Button>
      <Button look="plain" onClick={ring}>
        {t.ringAgain}
      </Button>
    </section>
  );
}
