import type { ComponentChildren } from "preact";
import { t } from "../texts";
import { RecordLink } from "./RecordLink";

interface Props {
  values: [label: string, value: string | undefined][];
  record?: string;
  children: ComponentChildren;
}

/** For whoever wants to know more, or to check it elsewhere. */
export function CheckDetails({ values, record, children }: Props) {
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
      <RecordLink record={record} />
    </div>
  );
}
