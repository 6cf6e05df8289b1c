/** How each format of cup is played, in words. */
import { texts } from "../language";
import type { CupView } from "../net/wire";

export type FormatOptions = Pick<CupView, "judged" | "format" | "rounds" | "points_for_win">;

const t = texts({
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
  swiss: [
    (rounds: number | null) =>
      `System szwajcarski: nikt nie odpada${rounds ? `, a liczba rund to ${rounds}` : ""}. Pierwsze pary wyznacza losowanie. Potem grasz z kimś, kto ma podobną liczbę punktów i z kim jeszcze nie było partii. Kto zostanie bez pary, ma wolny los, wart tyle co wygrana.`,
    (rounds: number | null) =>
      `Swiss system: nobody goes out${rounds ? `, and the number of rounds is ${rounds}` : ""}. The first pairs are drawn by lot. Then you meet somebody new, with about as many points as you. Whoever is left over has a bye, which is worth a win.`,
  ],
  roundRobin: [
    "Każdy gra z każdym jeden raz, w wylosowanej kolejności. Pauza nie daje punktów. Wyniki osoby, która wycofa się przed połową swoich partii, nie liczą się nikomu.",
    "Everybody plays everybody once, in an order drawn by lot. A rest scores nothing. If somebody leaves before half of their games, those count for nobody.",
  ],
  points: [
    (win: number) =>
      `Mecz to jedna partia. Wygrana i walkower dają ${win} pkt, a remis ${win > 1 ? 1 : "½"}.`,
    (win: number) =>
      `A match is one game. A win or a walkover scores ${win}, and a draw ${win > 1 ? 1 : "½"}.`,
  ],
  buchholz: [
    "Przy równych punktach decydują po kolei: suma punktów rywali bez najwyższego i najniższego wyniku (średni Buchholz), cała ta suma (pełny Buchholz) i liczba wygranych partii. Za rundę bez partii liczy się tu własne punkty, a rundy po wycofaniu się rywala jak jego remisy.",
    "Equal points are parted by, in turn: the sum of the opponents' points without the highest and the lowest (median Buchholz), that whole sum (full Buchholz), and games won. A round without a game counts your own points here, and the rounds after an opponent left count as their draws.",
  ],
  berger: [
    "Przy równych punktach decydują po kolei: punkty z partii między równymi, suma wyników partii pomnożonych przez punkty rywali (Sonneborn–Berger) i liczba wygranych partii.",
    "Equal points are parted by, in turn: the points from games among the equals, the sum of each game's points times that opponent's points (Sonneborn–Berger), and games won.",
  ],
  levelJudged: [
    "Sprawy sporne rozstrzyga Sędzia Główny. Przy pełnym remisie o miejsca I–III wybiera dogrywkę albo losowanie; dalsze miejsca są wspólne.",
    "The head judge settles disputes, and chooses a play-off or a lot for those who are still level for places 1–3. Lower places are shared.",
  ],
  levelUnjudged: [
    "Przy pełnym remisie o miejsca I–III rozstrzyga losowanie; dalsze miejsca są wspólne.",
    "A lot orders those who are still level for places 1–3. Lower places are shared.",
  ],
});

const scored = (cup: FormatOptions, pairs: string, tieBreaks: string) => [
  `${pairs} ${t.points(cup.points_for_win)}`,
  tieBreaks,
  cup.judged ? t.levelJudged : t.levelUnjudged,
];

export const FORMAT_RULES: Record<CupView["format"], (cup: FormatOptions) => string[]> = {
  knockout: ({ judged }) => [t.knockout, t.final, judged ? t.judged : t.unjudged],
  swiss: (cup) => scored(cup, t.swiss(cup.rounds), t.buchholz),
  round_robin: (cup) => scored(cup, t.roundRobin, t.berger),
};
