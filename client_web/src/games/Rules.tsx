import { useState } from "preact/hooks";
import { texts } from "../language";
import type { CupView, Rules } from "../net/wire";
import { Button } from "../ui/controls/Button";
import { Dialog } from "../ui/controls/Dialog";
import { Icon } from "../ui/Icon";
import { useTitle } from "../ui/page/useTitle";
import { common } from "../ui/texts";
import { gameNamed, playsOnline } from "./.";
import type { Game, RulesText } from "./game";

const t = texts({
  cup: ["Puchar", "The cup"],
  knockout: [
    "Pary wyznacza losowanie. Kto wygra mecz, przechodzi dalej. Jeśli liczba osób tego wymaga, część z nich gra najpierw rundę wstępną, a reszta ma wolny los.",
    "Pairs are drawn by lot, and the winner of a match goes on. If the size of the field requires it, some play a preliminary round first and the rest have a bye.",
  ],
  final: [
    "Trzy ostatnie osoby grają każdy z każdym. Najwięcej zwycięstw daje tytuł Mistrza gry, potem II i III miejsce.",
    "The last three play each other. Most wins makes the Champion, then second and third place.",
  ],
  judged: [
    "Sprawy sporne rozstrzyga Sędzia Główny. Gdy w finale każdy wygra raz, wybiera powtórkę finału albo losowanie.",
    "The head judge settles disputes. If each finalist wins once, the judge chooses a replay of the final or a lot.",
  ],
  unjudged: [
    "Gdy w finale każdy wygra raz, finał jest raz powtarzany, a potem rozstrzyga losowanie.",
    "If each finalist wins once, the final is replayed once, and then a lot decides.",
  ],
  ready: [
    (minutes: number, judged: boolean) =>
      `Od wezwania masz ${minutes} min na zgłoszenie gotowości. Potem ${judged ? "sędzia może przyznać walkower" : "mecz kończy się walkowerem"}.`,
    (minutes: number, judged: boolean) =>
      `Once called, you have ${minutes} min to say that you are ready. After that ${judged ? "the judge may award a walkover" : "the match is a walkover"}.`,
  ],
  atTable: [
    "Po partii wynik zgłaszają obie osoby albo wpisuje go sędzia. Nieobecność stwierdza tylko sędzia.",
    "After the game both players report the result, or the judge enters it. Only the judge marks a player absent.",
  ],
  connection: [
    "Utrata połączenia to nie przegrana: wróć na stronę i graj dalej, ale zegar biegnie. W grze bez zegara i bez sędziego przegrywa się po 5 minutach nieobecności przy swoim ruchu.",
    "A lost connection is not a loss: come back and play on, though the clock runs. With neither clock nor judge, five minutes' absence on your turn loses.",
  ],
});

type CupOptions = Pick<CupView, "judged" | "ready_seconds" | "venue">;

function cupText({ judged, ready_seconds, venue }: CupOptions): RulesText {
  const ready = ready_seconds ? [t.ready(Math.ceil(ready_seconds / 60), judged)] : [];
  const where = venue === "online" ? [...ready, t.connection] : [t.atTable];
  return [[t.cup, [t.knockout, t.final, judged ? t.judged : t.unjudged, ...where]]];
}

export function RulesBody({ rules, cup }: { rules: Rules; cup?: CupOptions }) {
  const venue = cup?.venue ?? "online";
  const sections = [...gameNamed(rules.game).rulesText(rules, venue), ...(cup ? cupText(cup) : [])];
  return (
    <div class="prose">
      {sections.map(([heading, paragraphs]) => (
        <section key={heading}>
          <h2>{heading}</h2>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      ))}
    </div>
  );
}

/** Opens the rules with the options that are in force here. */
export function RulesButton({ rules, cup }: { rules: Rules; cup?: CupOptions }) {
  const [open, setOpen] = useState(false);
  const title = `${common.rules}: ${gameNamed(rules.game).words.name}`;
  return (
    <>
      <Button look="small" onClick={() => setOpen(true)}>
        <Icon name="book" /> {common.rules}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <RulesBody rules={rules} cup={cup} />
        </Dialog>
      )}
    </>
  );
}

export function RulesPage({ game }: { game: Game }) {
  const title = `${common.rules}: ${game.words.name}`;
  useTitle(title);
  return (
    <article class="page narrow">
      <h1 class="with-emblem">
        <game.Emblem /> {title}
      </h1>
      <RulesBody
        rules={game.defaults}
        cup={{ judged: true, ready_seconds: 300, venue: playsOnline(game) ? "online" : "table" }}
      />
    </article>
  );
}
