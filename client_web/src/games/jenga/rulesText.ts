import { texts } from "../../language";
import type { JengaRules, Venue } from "../../net/wire";
import type { RulesText } from "../game";
import { duration, t as words } from "./texts";

const t = texts({
  aim: ["Cel gry", "The aim"],
  fall: [
    "Wieża ma 54 klocki na 18 piętrach. Przegrywa osoba, przy której ruchu wieża się zawali. Zaczyna młodsza osoba; gdy wiek jest równy albo nieznany, rozstrzyga losowanie.",
    "The tower has 54 blocks on 18 levels. The player in whose turn it falls loses. The younger player starts; equal or unknown ages go to a lot.",
  ],
  moves: ["Ruch", "A turn"],
  take: [
    "Wyjmij jeden klocek spod najwyższego pełnego piętra i połóż go na szczycie. Nowe piętro zaczyna się dopiero, gdy poprzednie ma trzy klocki.",
    "Take one block from below the highest complete level, and lay it on top. A new level begins only when the last has three blocks.",
  ],
  hand: [
    "Używaj jednej ręki naraz. Wolno wstawać i obchodzić wieżę.",
    "Use one hand at a time. You may stand up and walk round the tower.",
  ],
  trying: [
    "Wolno próbować różnych klocków, ale każdy trzeba wsunąć z powrotem. Klocek wysunięty do połowy jest wybrany i nie można go już zmienić.",
    "You may try any block, but must push it back before touching another. A block that is half-way out is chosen for good.",
  ],
  others: [
    "Jeśli wypadną też inne klocki, a wieża stoi, gra toczy się dalej.",
    "If other blocks fall and the tower stands, play goes on.",
  ],
  time: ["Czas", "Time"],
  gestures: [
    "Dotknij klocka, żeby sprawdzić, czy jest luźny. Wysuń go palcem albo przyciskiem. Gdy wieża rusza za klockiem, ręka sama się zatrzymuje, chyba że wybierzesz „Na siłę”. Chwiejną wieżę może przewrócić nawet dotknięcie. Żeby obejść wieżę, przesuń palcem obok niej.",
    "Tap a block to feel if it is loose. Drag it out, or use the button. When the tower starts to follow, the hand stops by itself, unless you choose “By force”. Even a tap can topple a shaky tower. To walk round the tower, drag beside it.",
  ],
  physics: [
    "Niektóre klocki są odrobinę cieńsze, czego nie widać. O upadku decyduje fizyka, nie losowanie. Ruch kończy się, gdy wieża znieruchomieje. Wieża upadła, gdy dwa klocki najwyższego pełnego piętra opadły o ponad 2 cm.",
    "Some blocks are a little thinner, which cannot be seen. Physics, not chance, decides a fall. A turn ends when the tower is at rest. It has fallen when two blocks of the highest complete level have dropped by over 2 cm.",
  ],
  limit: [
    (time: string, seconds: number) =>
      `Na wybór klocka jest ${time}. Potem pada głośne ostrzeżenie i zostaje ${seconds} s.`,
    (time: string, seconds: number) =>
      `You have ${time} to choose a block. Then a warning is given aloud, and ${seconds} s remain.`,
  ],
  table: [
    "Kto nie wykona w tym czasie ruchu, przegrywa; potwierdza to sędzia.",
    "A player who has not moved by then loses, once the judge confirms it.",
  ],
  online: [
    "Wystarczy w tym czasie wybrać klocek; kto nie zdąży, przegrywa. Zegar stoi, gdy ruch jest obliczany i pokazywany.",
    "Choosing a block by then is enough; a player who has not loses. Time in which a stroke is computed or shown is not charged.",
  ],
  finish: [
    (time: string) => `Od wyboru klocka jest ${time} na dokończenie ruchu, inaczej się przegrywa.`,
    (time: string) => `From the choice you have ${time} to finish the move, or you lose.`,
  ],
});

function timeText(rules: JengaRules, venue: Venue): string[] {
  const { choose_seconds, warning_seconds, finish_seconds } = rules;
  if (!choose_seconds) return [`${words.noTimer}.`];
  const limit = `${t.limit(duration(choose_seconds), warning_seconds)} ${t[venue]}`;
  return venue === "online" && finish_seconds
    ? [limit, t.finish(duration(finish_seconds))]
    : [limit];
}

export function rulesText(rules: JengaRules, venue: Venue): RulesText {
  const online = venue === "online";
  return [
    [t.aim, online ? [t.fall, t.physics] : [t.fall]],
    [t.moves, [t.take, online ? t.gestures : t.hand, t.trying, t.others]],
    [t.time, timeText(rules, venue)],
  ];
}
