import type { MatchProps } from "../tournament/model/matches";
import { Dispute } from "./Dispute";
import { TimeOut } from "./TimeOut";

/** The button for what a real table has left to the judge, if anything. */
export function TableMatter(props: MatchProps) {
  const { table, attempt } = props.match;
  if (table?.disputed) return <Dispute key={attempt} {...props} />;
  return table?.overtime ? <TimeOut key={attempt} {...props} table={table} /> : null;
}
