import type { CupProps } from "../../tournament/model/cups";
import { allMatches, isUnderWay, playersOf } from "../../tournament/model/matches";
import { cupName, entryName } from "../../tournament/model/names";
import { t } from "./texts";

const MOST_SHOWN = 3;

/** Says why a cup stands still, when its next players are busy in other cups. */
export function BlockedMatches({ tournament, cup }: CupProps) {
  if (cup.status !== "running" || cup.on_break) return null;
  if (cup.matches.some(isUnderWay)) return null;
  const busy = new Map(
    allMatches(tournament.cups)
      .filter(({ match }) => isUnderWay(match))
      .flatMap((each) => playersOf(each.match).map((entry) => [entry, each.cup] as const)),
  );
  const lines = cup.matches.flatMap((match) => {
    const players = playersOf(match);
    const due = match.status === "pending" && match.round < (cup.next_round ?? Infinity);
    const busyElsewhere = players.flatMap((entry) => {
      const other = busy.get(entry);
      return other ? `${entryName(tournament, entry)} (${cupName(other)})` : [];
    });
    return due && players.length === 2 && busyElsewhere.length
      ? t.blocked(match.id + 1, busyElsewhere.join(", "))
      : [];
  });
  if (!lines.length) return null;
  return (
    <div class="notice">
      {lines.slice(0, MOST_SHOWN).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
