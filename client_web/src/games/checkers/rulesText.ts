import { texts } from "../../language";
import type { CheckersRules, Venue } from "../../net/wire";
import type { RulesText } from "../game";
import { minutesOf } from "./texts";

const t = texts({
  aim: ["Cel gry", "The aim"],
  win: [
    (men: number) =>
      `Każdy ma ${men} pionków na ciemnych polach. Wygrywa ten, kto zbije albo zablokuje wszystkie pionki przeciwnika.`,
    (men: number) =>
      `Each side has ${men} men on the dark squares. You win by taking, or blocking, all of your opponent's pieces.`,
  ],
  large: [
    "Plansza ma 10×10 pól. Ciemne pola mają numery od 1 do 50, licząc od strony czarnych.",
    "The board is 10×10. Its dark squares are numbered 1 to 50, from Black's side.",
  ],
  byLot: ["Kolory wyznacza losowanie.", "Colours are drawn by lot."],
  byPairing: ["Kolory wynikają z układu par.", "The pairing gives the colours."],
  whiteFirst: ["Zaczynają białe.", "White moves first."],
  blackFirst: ["Zaczynają czarne.", "Black moves first."],
  moves: ["Ruch i bicie", "Moving and capturing"],
  step: [
    "Pionek idzie o jedno pole do przodu, na ukos. Bije, przeskakując nad pionkiem przeciwnika na wolne pole tuż za nim, i skacze dalej, dopóki może.",
    "A man steps one square diagonally forward. It captures by jumping an opposing piece to the empty square just behind it, and goes on jumping while it can.",
  ],
  allWays: ["Bije się do przodu i do tyłu.", "Men capture both forwards and backwards."],
  forwardOnly: ["Pionki biją tylko do przodu.", "Men capture forwards only."],
  free: [
    "Bicie jest obowiązkowe. Z kilku bić wybierasz dowolne.",
    "Capturing is compulsory. Among several captures you choose freely.",
  ],
  majority: [
    "Bicie jest obowiązkowe. Z kilku bić trzeba wybrać to, które zabiera najwięcej pionków.",
    "Capturing is compulsory. Among several captures you must choose one that takes the most pieces.",
  ],
  stay: [
    "Zbite pionki zdejmuje się po zakończeniu ruchu. Żadnego nie wolno przeskoczyć dwa razy.",
    "Captured pieces leave the board when the move ends, and none may be jumped twice.",
  ],
  forced: [
    "Plansza nie pozwala pominąć bicia i pokazuje, który pionek musi bić. Zastępuje to regulaminową karę zabrania pionka.",
    "The board does not let you skip a capture, and shows which pieces must take. This stands in for the regulation's penalty of losing the piece.",
  ],
  huff: [
    "Jeśli pominiesz bicie albo go nie dokończysz, przeciwnik zabiera Twój pionek, który mógł bić (gdy było ich kilka, wybiera jeden), i wykonuje swój ruch.",
    "If you miss a capture or leave it unfinished, your opponent removes the piece that could have taken (choosing one, if several could), and then moves.",
  ],
  noHints: ["Plansza niczego nie podpowiada.", "The board gives no hints."],
  king: ["Damka", "The king"],
  crown: [
    "Pionek, który dojdzie do ostatniego rzędu, zostaje damką.",
    "A man that reaches the far row becomes a king.",
  ],
  flies: [
    "Damka idzie po przekątnej o dowolną liczbę pól i bije z daleka. Jeśli może stanąć na polu, z którego bije dalej, musi je wybrać.",
    "A king moves any distance along a diagonal and captures from afar. If it can land where its capture goes on, it must.",
  ],
  short: [
    "Damka idzie i bije o jedno pole, w każdą stronę.",
    "A king moves and captures one square at a time, in any direction.",
  ],
  atOnce: [
    "Pionek, który stanie w ostatnim rzędzie w trakcie bicia, od razu bije dalej jako damka.",
    "A man that reaches the far row during a capture is crowned at once, and goes on capturing as a king.",
  ],
  atEnd: [
    "Damką zostaje się tylko wtedy, gdy ruch kończy się w ostatnim rzędzie.",
    "A man is crowned only if its move ends on the far row.",
  ],
  ties: ["Remis", "Draws"],
  tie: [
    (moves: number) =>
      `Remis następuje za zgodą obu stron, gdy ta sama pozycja pojawi się trzeci raz albo po ${moves} ruchach każdej strony samymi damkami, bez bicia.`,
    (moves: number) =>
      `A game is drawn by agreement, when the same position occurs a third time, or after ${moves} moves each by kings alone with no capture.`,
  ],
  notFederation: [
    "Nie stosujemy przepisów federacji brazylijskiej o 20 ruchach damkami ani o remisach w małych końcówkach.",
    "The Brazilian federation's 20 moves by kings, and its draws in small endings, do not apply.",
  ],
  loneKing: [
    "Samotna damka remisuje po 16 ruchach każdej strony, gdy gra przeciw trzem bierkom, a po 5 ruchach, gdy przeciw jednej albo dwóm. Ruchy liczy się od chwili, gdy jest wśród nich damka.",
    "A lone king draws after 16 moves each against three pieces, and after 5 against one or two. The count starts when there is a king among them.",
  ],
  replay: [
    "W pucharze po remisie gra się jeszcze raz, z zamianą kolorów.",
    "In a cup, a drawn game is replayed with colours swapped.",
  ],
  decider: [
    "Po drugim remisie kolory losuje się od nowa: czarne dostają cztery piąte czasu białych, ale remis daje im zwycięstwo.",
    "After a second draw the colours are drawn again: Black has four fifths of White's time, but a draw counts for Black.",
  ],
  lot: ["Po drugim remisie rozstrzyga losowanie.", "After a second draw, a lot decides."],
  time: ["Czas", "Time"],
  clock: [
    (minutes: string, increment: number) =>
      `Każdy ma ${minutes} min na partię i dostaje ${increment} s za każdy ruch. Zegar rusza, gdy obie strony zgłoszą gotowość. Komu skończy się czas, ten przegrywa.`,
    (minutes: string, increment: number) =>
      `Each player has ${minutes} min for the game and gains ${increment} s a move. The clock starts when both are ready. Running out of time loses.`,
  ],
  noClock: ["Gra się bez zegara.", "There is no clock."],
});

export function rulesText(rules: CheckersRules, venue: Venue, forPoints: boolean): RulesText {
  const { moves, crowning } = rules;
  const online = venue === "online";
  const clock = online ? rules.clock : null;
  const missed = !online ? t.huff : rules.capture === "huff" ? `${t.noHints} ${t.huff}` : t.forced;
  const english = moves === "english";
  const large = moves === "international";
  const win = large ? `${t.large} ${t.win(20)}` : t.win(12);
  const majority = large || moves === "brazilian";
  const ties = large ? [t.tie(25), t.loneKing] : [t.tie(english ? 40 : 15)];
  if (moves === "brazilian") ties.push(t.notFederation);
  const inPassing = moves === "russian" && crowning === "at-once";
  const ways = english ? t.forwardOnly : t.allWays;
  const replayed = forPoints ? [] : [`${t.replay} ${clock ? t.decider : t.lot}`];
  return [
    [t.aim, [win, `${forPoints ? t.byPairing : t.byLot} ${english ? t.blackFirst : t.whiteFirst}`]],
    [t.moves, [`${t.step} ${ways}`, majority ? t.majority : t.free, t.stay, missed]],
    [t.king, [`${t.crown} ${inPassing ? t.atOnce : t.atEnd}`, english ? t.short : t.flies]],
    [t.ties, [...ties, ...replayed]],
    [t.time, [clock ? t.clock(minutesOf(clock.seconds), clock.increment) : t.noClock]],
  ];
}
