import type { ComponentChildren } from "preact";
import { t } from "../texts";
import { RecordLink } from "./RecordLink";

interface Props {
  values: [label: string, value: string | undefined][];
  recordUrl?: string;
  children: ComponentChildren;
}

/** "How does it work?": the explanation and the raw values, for checking them elsewhere. */
export function CheckDetails({ values, recordUrl, children }: Props) {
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
      <RecordLink recordUrl={recordUrl} />
    </div>
  );
}
