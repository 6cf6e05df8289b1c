import "./check.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";
import type { Finding } from "./findings";
import { marks, t } from "./texts";

const SIGNS = { good: <Icon name="check" />, bad: <Icon name="close" />, unsure: "?", aside: "i" };

/** The headline is that of the worst finding, and what is wrong comes first. */
export function Verdict({ findings, record }: { findings: Finding[]; record?: string }) {
  const has = (mark: Finding["mark"]) => findings.some((each) => each.mark === mark);
  const worst = has("bad") ? "bad" : has("unsure") ? "unsure" : "good";
  const headline = { good: t.allGood, unsure: t.goodSoFar, bad: t.notGood }[worst];
  return (
    <>
      <div class={`check-verdict is-${worst}`} role="status">
        <strong>{headline}</strong>
        {worst === "bad" && <p>{t.whatNow}</p>}
        {worst === "bad" && <Download record={record} />}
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

function Download({ record }: { record?: string }) {
  if (!record) return null;
  return (
    <a class="button small" href={record} download>
      {t.download}
    </a>
  );
}

interface Props {
  values: [label: string, value: string | undefined][];
  record?: string;
  children: ComponentChildren;
}

/** For whoever wants to know more, or to check it elsewhere. */
export function Workings({ values, record, children }: Props) {
  return (
    <div class="check-workings">
      <details>
        <summary>{t.how}</summary>
        <div class="stack">
          {children}
          <p>{t.limit}</p>
          <dl class="proof">
            {values
              .filter(([, value]) => value)
              .map(([label, value]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
          </dl>
        </div>
      </details>
      <Download record={record} />
    </div>
  );
}
