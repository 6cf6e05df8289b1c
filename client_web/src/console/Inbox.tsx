import type { Cup, Tournament } from "../net/protocol";
import { t as words } from "../tournament/texts";
import { cupName, entryName } from "../tournament/wording";
import { Button } from "../ui/fields";
import { useGrowth } from "../ui/motion";
import { play } from "../ui/sound";
import { t } from "./texts";

interface Props {
  tournament: Tournament;
  cups: Cup[];
  onPick(match: { cup: number; match: number }): void;
}

/** What waits for the judge, in all of their cups. */
export function Inbox({ tournament, cups, onPick }: Props) {
  const cases = cups.flatMap((cup) =>
    cup.matches.filter(({ missing }) => missing.length).map((match) => ({ cup, match })),
  );
  useGrowth(cases.length, () => play("call"));
  return cases.map(({ cup, match }) => {
    const names = match.missing.map((entry) => entryName(tournament, entry)).join(", ");
    return (
      <div key={`${cup.id} ${match.id}`} class="notice row spread" role="alert">
        <p>
          <strong>{match.status === "called" ? t.notReady(names) : t.gone(names)}</strong> ·{" "}
          {cupName(cup)}, {words.match(match.id + 1)}
        </p>
        <Button onClick={() => onPick({ cup: cup.id, match: match.id })}>{t.decide}</Button>
      </div>
    );
  });
}
