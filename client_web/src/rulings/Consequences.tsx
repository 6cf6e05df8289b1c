import type { CupProps } from "../tournament/model/cups";
import { entryNames, pairName } from "../tournament/model/names";
import { terms } from "../tournament/model/terms";
import { t } from "./texts";

interface Props extends CupProps {
  voids: number[];
  podium: boolean;
  returning: number[];
}

/** A preview in words: who comes back, and which matches and podium are lost. */
export function Consequences({ tournament, cup, voids, podium, returning }: Props) {
  const voided = voids.flatMap((id) => cup.matches[id] ?? []);
  return (
    <>
      {returning.length > 0 && (
        <p class="notice">{t.returning(entryNames(tournament, returning))}</p>
      )}
      <div class={voided.length || podium ? "notice" : "muted"}>
        <strong>{voided.length ? t.voids : t.voidsNothing}</strong>
        <ul class="voids">
          {voided.map((each) => (
            <li key={each.id}>
              {terms.match(each.id + 1)}: {pairName(tournament, cup, each)}
            </li>
          ))}
        </ul>
        {podium && t.voidsPodium}
      </div>
    </>
  );
}
