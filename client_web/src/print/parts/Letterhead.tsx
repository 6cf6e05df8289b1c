import { gameOf } from "../../games";
import type { CupView, TournamentView } from "../../net/wire";

interface Props {
  tournament: TournamentView;
  cup?: CupView;
  title: string;
  aside?: string;
}

export function Letterhead({ tournament, cup, title, aside }: Props) {
  const Emblem = cup && gameOf(cup.rules).Emblem;
  return (
    <header class="letterhead">
      {Emblem && <Emblem />}
      <div>
        <p>{tournament.name}</p>
        <h1>{title}</h1>
      </div>
      <p>{aside}</p>
    </header>
  );
}
