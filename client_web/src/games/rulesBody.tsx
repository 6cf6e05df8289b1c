import { texts } from "../language";
import type { CupView, Rules } from "../net/wire";
import { GAMES } from "./.";
import { FORMAT_RULES, type FormatOptions } from "./formatRules";
import type { Game, RulesText } from "./game";
import { otherGame } from "./other";

const t = texts({
  cup: ["Puchar", "The cup"],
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

export type CupOptions = FormatOptions & Pick<CupView, "ready_seconds" | "venue">;

function cupText(cup: CupOptions): RulesText {
  const { judged, ready_seconds, venue } = cup;
  const ready = ready_seconds ? [t.ready(Math.ceil(ready_seconds / 60), judged)] : [];
  const where = venue === "online" ? [...ready, t.connection] : [t.atTable];
  return [[t.cup, [...FORMAT_RULES[cup.format](cup), ...where]]];
}

/** Fetches every game's rules in words, and returns the component that shows them. */
export async function loadRulesBody() {
  const games: Game[] = [...GAMES, otherGame("")];
  const loading = games.map(
    async (game) => [game.defaults.game, await game.loadRulesText()] as const,
  );
  const byGame = new Map(await Promise.all(loading));
  return function RulesBody(props: { rules: Rules; cup?: CupOptions; general?: boolean }) {
    const { rules, cup, general } = props;
    const others = (general && byGame.get(rules.game)?.otherVersions?.()) || [];
    const forPoints = cup !== undefined && cup.format !== "knockout";
    const own = byGame.get(rules.game)?.rulesText(rules, cup?.venue ?? "online", forPoints) ?? [];
    return (
      <div class="prose">
        {[...own, ...others, ...(cup ? cupText(cup) : [])].map(([heading, paragraphs]) => (
          <section key={heading}>
            <h2>{heading}</h2>
            {paragraphs.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </section>
        ))}
      </div>
    );
  };
}
