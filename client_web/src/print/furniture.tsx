/** The pieces that several sheets have. */
import { gameNamed } from "../games";
import type { Cup, Tournament } from "../net/protocol";
import { t as words } from "../tournament/texts";
import { t } from "./texts";

export function Nothing({ children }: { children: string }) {
  return <p class="empty print-hint">{children}</p>;
}

interface HeadProps {
  tournament: Tournament;
  cup: Cup;
  title: string;
  aside?: string;
}

export function Letterhead({ tournament, cup, title, aside }: HeadProps) {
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

export function Signatures({ judge }: { judge?: string }) {
  return (
    <footer class="signatures">
      <p>
        {words.judge}
        <b>{judge}</b>
      </p>
      <p>{t.organiser}</p>
    </footer>
  );
}
