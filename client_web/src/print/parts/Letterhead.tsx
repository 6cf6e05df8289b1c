import { gameNamed } from "../../games";
import type { Cup, Tournament } from "../../net/protocol";

interface Props {
  tournament: Tournament;
  cup: Cup;
  title: string;
  aside?: string;
}

export function Letterhead({ tournament, cup, title, aside }: Props) {
  const { Emblem } = gameNamed(cup.rules.game);
  return (
    <header class="letterhead">
      <Emblem />
      <div>
        <p>{tournament.name}</p>
        <h1>{title}</h1>
      </div>
      <p>{aside}</p>
    </header>
  );
}
