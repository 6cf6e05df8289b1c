import { takeFocus } from "../../ui/browser/focus";
import { IS_WEBKIT } from "../../ui/browser/gesture";
import { Icon } from "../../ui/Icon";
import { forThisPhone, t } from "./texts";
import type { Findings } from "./trial";

interface Result {
  passed: boolean;
  title: string;
  advice: string;
}

function soundResult(heard: boolean): Result {
  if (heard) return { passed: true, title: t.soundWorks, advice: t.soundAfterReload };
  return { passed: false, title: t.noSound, advice: `${forThisPhone.sound} ${t.watchScreen}` };
}

function screenResult({ screen }: Findings): Result {
  if (screen === "on") return { passed: true, title: t.stayedOn, advice: t.stayedOnIf };
  const { powerSaving, autoLock } = forThisPhone;
  const title = screen === "dark" ? t.wentDark : t.refused;
  return { passed: false, title, advice: `${powerSaving} ${t.longestLock} ${autoLock}` };
}

function connectionResult({ connection, delayMs }: Findings): Result {
  const [title, advice] = {
    good: [t.connected(delayMs), t.stayConnected],
    slow: [t.slow(delayMs), t.slowAdvice],
    dropped: [t.dropped, `${t.stayConnected} ${t.droppedAdvice}`],
    blocked: [t.blocked, t.blockedAdvice],
  }[connection] as [string, string];
  return { passed: connection === "good", title, advice };
}

/** What worked, and what to do about the rest, which comes first. */
export function Report({ findings, heard }: { findings: Findings; heard: boolean }) {
  const results = [soundResult(heard), screenResult(findings), connectionResult(findings)];
  results.sort((a, b) => Number(a.passed) - Number(b.passed));
  return (
    <>
      <h2 ref={takeFocus}>{results.every(({ passed }) => passed) ? t.ready : t.notReady}</h2>
      {results.map(({ passed, title, advice }) => (
        <section key={title} class={`stack ${passed ? "card" : "notice"}`}>
          <h3 class="row tight">
            <Icon name={passed ? "check" : "close"} /> {title}
          </h3>
          <p>{advice}</p>
        </section>
      ))}
      {IS_WEBKIT && <p class="muted">{t.scanner}</p>}
    </>
  );
}
