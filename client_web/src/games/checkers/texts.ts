import { texts } from "../../language";

export const t = texts({
  name: ["Warcaby", "Checkers"],
  tagline: ["Bicie obowiązkowe, latające damki", "Forced captures, flying kings"],
  board: ["Plansza do warcabów", "Checkers board"],
  white: ["białe", "White"],
  black: ["czarne", "Black"],
  piece: [
    (white: boolean, king: boolean): string =>
      king ? `${white ? "biała" : "czarna"} damka` : `${white ? "biały" : "czarny"} pionek`,
    (white: boolean, king: boolean) => `${white ? "white" : "black"} ${king ? "king" : "man"}`,
  ],
  canLand: ["można tu stanąć", "you can land here"],
  pickPiece: ["Dotknij pionka albo go przeciągnij.", "Tap a piece, or drag it."],
  pickSquare: ["Wskaż pole.", "Choose a square."],
  mustCapture: [
    "Bicie jest obowiązkowe: rusz zaznaczonym pionkiem.",
    "Capturing is compulsory: move a ringed piece.",
  ],
  goOn: ["Bicie trwa: wskaż następne pole.", "The capture goes on: choose the next square."],
  goOnOrEnd: ["Skacz dalej albo zakończ ruch.", "Jump again, or end your move."],
  blocked: ["Ten pionek nie ma ruchu.", "That piece cannot move."],
  notThere: ["Tam nie można stanąć.", "You cannot land there."],
  endMove: ["Zakończ ruch", "End move"],
  startOver: ["Cofnij", "Undo"],
  pickOffender: [
    "Przeoczone bicie! Zabierz jeden z zaznaczonych pionków.",
    "A missed capture! Remove one of the ringed pieces.",
  ],
  offenderAwaited: [
    "Przeoczone bicie: jeden z zaznaczonych pionków zostanie zabrany.",
    "A missed capture: one of the ringed pieces will be removed.",
  ],
  huffed: [
    (square: string) => `za brak bicia zabrano ${square}`,
    (square: string) => `${square} huffed for a missed capture`,
  ],
  lastMove: [(move: string) => `Ostatni ruch: ${move}`, (move: string) => `Last move: ${move}`],

  moves: ["Odmiana", "Variant"],
  russian: ["Według regulaminu", "By the regulation"],
  russianHint: [
    "Dowolny wybór bicia (warcaby rosyjskie).",
    "Any capture you like (Russian draughts).",
  ],
  brazilian: ["Warcaby klasyczne", "Brazilian"],
  brazilianHint: ["Trzeba zbić jak najwięcej pionków.", "You must take the most pieces."],
  english: ["Warcaby angielskie", "English"],
  englishHint: [
    "Pionki biją tylko do przodu, damka idzie o jedno pole.",
    "Men capture forwards only, and kings step one square.",
  ],
  huff: ["Za brak bicia traci się pionek", "A missed capture costs the piece"],
  huffHint: [
    "Kara z regulaminu. Plansza niczego wtedy nie podpowiada.",
    "The regulation's penalty. The board then gives no hints.",
  ],
  lateCrown: ["Damka dopiero na końcu ruchu", "Crown only at the end of a move"],
  clock: ["Gra z zegarem", "Play with a clock"],
  minutes: ["Minut na partię", "Minutes a game"],
  increment: ["Sekund za ruch", "Seconds a move"],
  noClock: ["bez zegara", "no clock"],
});

export const bots = texts({
  easy: ["łatwy", "easy"],
  medium: ["średni", "medium"],
  hard: ["trudny", "hard"],
});

export const endings = texts({
  no_pieces: ["Wszystkie pionki zbite.", "Every piece has been taken."],
  no_moves: ["Wszystkie pionki zablokowane.", "Every piece is blocked."],
  repetition: ["Ta sama pozycja po raz trzeci.", "The same position for the third time."],
  kings_only: ["Zbyt wiele ruchów samymi damkami.", "Too many moves by kings alone."],
});
