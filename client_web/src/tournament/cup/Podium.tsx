import { Icon } from "../../ui/Icon";
import { terms } from "../model/terms";

export function Podium({ names }: { names: string[] }) {
  return (
    <ol class="podium" aria-label={terms.podium}>
      {names.map((name, n) => (
        <li key={n}>
          {n === 0 && <Icon name="cup" />}
          <strong>{name}</strong>
          <span>
            <b aria-hidden="true">{n + 1}</b>
            {n ? terms.rank(n + 1) : terms.champion}
          </span>
        </li>
      ))}
    </ol>
  );
}
