import { Icon } from "../../ui/Icon";
import { marks, t } from "../texts";
import type { Finding } from "./findings";
import { RecordLink } from "./RecordLink";

const SIGNS = { good: <Icon name="check" />, bad: <Icon name="close" />, unsure: "?", aside: "i" };

/** A check's findings, with the failures first, under a headline for the worst of them. */
export function Verdict({ findings, recordUrl }: { findings: Finding[]; recordUrl?: string }) {
  const has = (mark: Finding["mark"]) => findings.some((each) => each.mark === mark);
  const worst = has("bad") ? "bad" : has("unsure") ? "unsure" : "good";
  const headline = { good: t.allGood, unsure: t.goodSoFar, bad: t.notGood }[worst];
  return (
    <>
      <div class={`check-verdict is-${worst}`} role="status">
        <strong>{headline}</strong>
        {worst === "bad" && <p>{t.whatNow}</p>}
        {worst === "bad" && <RecordLink recordUrl={recordUrl} />}
      </div>
      <ul class="check-findings">
        {[...findings]
          .sort((a, b) => Number(b.mark === "bad") - Number(a.mark === "bad"))
          .map(({ mark, text }) => (
            <li key={text} class={`is-${mark}`}>
              <span class="check-sign" role="img" aria-label={marks[mark]}>
                {SIGNS[mark]}
              </span>
              <p>{text}</p>
            </li>
          ))}
      </ul>
    </>
  );
}
