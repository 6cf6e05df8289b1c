import { Icon } from "../../ui/Icon";
import type { CupProps } from "../model/cups";
import { podiumOf } from "../model/cups";
import { entryName } from "../model/names";
import { rankName, terms } from "../model/terms";

export function Podium({ tournament, cup }: CupProps) {
  return (
    <ol class="podium" aria-label={terms.podium}>
      {podiumOf(cup).map(({ entry, rank }) => (
        <li key={entry}>
          {rank === 1 && <Icon name="cup" />}
          <strong>{entryName(tournament, entry)}</strong>
          <span>
            <b aria-hidden="true">{rank}</b>
            {rankName(rank)}
          </span>
        </li>
      ))}
    </ol>
  );
}
