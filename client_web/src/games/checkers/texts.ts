import { locale, texts } from "../../language";
import type { Games } from "../../net/wire";

export const t = texts({
  name: ["Warcaby", "Checkers"],
  tagline: ["Bicie obowiązkowe, latające damki", "Forced captures, flying kings"],
  board: ["Plansza do warcabów", "Checkers board"],
  white: ["białe", "White"],
  black: ["czarne", "Black"],
  decider: [
    "Partia rozstrzygająca: czarne mają mniej czasu, ale remis daje im zwycięstwo.",
    "The deciding game: Black has less time, but a draw counts for Black.",
  ],
  piece: [
    (white: boolean, king: boolean): string =>
      king ? `${white ? "biała" : "czarna"} damka` : `${white ? "biały" : "czarny"} pionek`,
    (white: boolean, king: boolean) => `${white ? "white" : "black"} ${king ? "king" : "man"}`,
  ],
  lightSquare: ["jasne pole", "light square"],
  ringed: ["w obwódce", "ringed"],
  keys: [
    (name: string) =>
      `Strzałki albo nazwa pola, na przykład ${name}, wybierają pole. Enter podnosi i stawia pionek, Escape go odkłada.`,
    (name: string) =>
      `Arrows, or a name such as ${name}, choose a square. Enter lifts and lands a piece, and Escape puts it back.`,
  ],
  canLand: ["można tu stanąć", "you can land here"],
  pickPiece: ["Dotknij pionka albo go przeciągnij.", "Tap a piece, or drag it."],
  pickSquare: ["Wskaż pole.", "Choose a square."],
  mustCapture: [
    "Bicie jest obowiązkowe: bij zaznaczonym pionkiem.",
    "Capturing is compulsory: move a ringed piece.",
  ],
  goOn: ["Bicie trwa: wskaż następne pole.", "The capture goes on: choose the next square."],
  goOnOrEnd: ["Skacz dalej albo zakończ ruch.", "Jump again, or end your move."],
  goOnShort: ["Bicie trwa.", "Jump again."],
  endMove: ["Zakończ ruch", "End move"],
  startOver: ["Cofnij", "Undo"],
  pickOffender: [
    "Przeoczone bicie! Zabierz jeden z zaznaczonych pionków.",
    "A missed capture! Remove one of the ringed pieces.",
  ],
  offenderAwaited: [
    "Kto może bić, ten musi! Za brak bicia jeden z zaznaczonych pionków zostanie zabrany.",
    "If you can capture, you must! One of the ringed pieces will be removed.",
  ],
  huffed: [
    (square: string) => `za brak bicia zabrano ${square}`,
    (square: string) => `${square} huffed for a missed capture`,
  ],
  youMissed: [
    (square: string) => `Kto może bić, ten musi! Za brak bicia tracisz pionek z ${square}.`,
    (square: string) =>
      `If you can capture, you must! You did not, so you lose the piece on ${square}.`,
  ],
  missed: [
    (name: string, square: string) =>
      `Kto może bić, ten musi! ${name} za brak bicia traci pionek z ${square}.`,
    (name: string, square: string) =>
      `If you can capture, you must! ${name} did not, and loses the piece on ${square}.`,
  ],
  stoppedShort: ["Bicie trzeba dokończyć.", "A capture must be finished."],
  lastMove: [(move: string) => `Ostatni ruch: ${move}`, (move: string) => `Last move: ${move}`],

  moves: ["Odmiana", "Variant"],
  russian: ["Według regulaminu", "By the regulation"],
  brazilian: ["Warcaby klasyczne", "Brazilian"],
  english: ["Warcaby angielskie", "English"],
  international: ["Warcaby stupolowe", "International"],
  huff: ["Za brak bicia traci się pionek", "A missed capture costs the piece"],
  lateCrown: ["Damka dopiero na końcu ruchu", "Crown only at the end of a move"],
  noClock: ["bez zegara", "no clock"],
});

const either = (squares: string[], or: string) => squares.join(` ${or} `);

/** Why a touch did nothing. */
export const inputErrors = texts({
  notYours: [
    (white: boolean) => `To nie Twój pionek. Grasz ${white ? "białymi" : "czarnymi"}.`,
    (white: boolean) => `That piece is not yours. You play ${white ? "White" : "Black"}.`,
  ],
  blocked: ["Ten pionek nie ma wolnego pola.", "That piece has no free square."],
  notThere: ["Tam nie można stanąć.", "You cannot land there."],
  mustCapture: ["Tak nie można: trzeba bić.", "Not allowed: you must capture."],
  mustCaptureMost: ["Trzeba zbić jak najwięcej.", "You must take as many as you can."],
  mustGoOn: ["Bicie trzeba dokończyć.", "You must finish the capture."],
  captureWith: [
    (squares: string[]) => `Bij z pola ${either(squares, "albo")}.`,
    (squares: string[]) => `Capture from ${either(squares, "or")}.`,
  ],
  landOn: [
    (squares: string[]) => `Możesz stanąć na ${either(squares, "albo")}.`,
    (squares: string[]) => `You can go to ${either(squares, "or")}.`,
  ],
  huffFirst: [
    (squares: string[]) => `Najpierw zabierz za brak bicia pionek z ${either(squares, "albo")}.`,
    (squares: string[]) => `First remove ${either(squares, "or")}, for a missed capture.`,
  ],
});

const listed = (before: string, squares: string[]) =>
  squares.length ? `${before} ${squares.join(", ")}` : "";

/** For a screen reader alone. */
export const spoken = texts({
  route: [
    (from: string, via: string[], to: string) => `z ${from}${listed(" przez", via)} na ${to}`,
    (from: string, via: string[], to: string) => `${from}${listed(" by", via)} to ${to}`,
  ],
  youMove: [
    (route: string, taken: string[]) => `Idziesz ${route}${listed(" i bijesz", taken)}.`,
    (route: string, taken: string[]) => `You move ${route}${listed(", taking", taken)}.`,
  ],
  moves: [
    (name: string, route: string, taken: string[]) =>
      `${name} idzie ${route}${listed(" i bije", taken)}.`,
    (name: string, route: string, taken: string[]) =>
      `${name} moves ${route}${listed(", taking", taken)}.`,
  ],
  crowned: ["Pionek zostaje damką.", "It becomes a king."],
  huffed: [
    (square: string) => `Pionek z ${square} przepada za brak bicia.`,
    (square: string) => `The piece on ${square} is lost for a missed capture.`,
  ],
  pieces: [
    (white: boolean, king: boolean) => `${white ? "Białe" : "Czarne"} ${king ? "damki" : "pionki"}`,
    (white: boolean, king: boolean) => `${white ? "White" : "Black"} ${king ? "kings" : "men"}`,
  ],
});

export const bots = texts({
  easy: ["łatwy", "easy"],
  medium: ["średni", "medium"],
  hard: ["trudny", "hard"],
});

export const refusals = texts<Record<Games["checkers"]["refusal"], string>>({
  must_capture: ["Bicie jest obowiązkowe.", "Capturing is compulsory."],
  must_continue: ["Bicie trzeba dokończyć.", "The capture must go on."],
  must_capture_most: ["Trzeba zbić jak najwięcej pionków.", "You must take the most pieces."],
  must_huff: [
    "Najpierw zabierz pionek za brak bicia.",
    "First huff a piece that missed a capture.",
  ],
});

export const endings = texts({
  no_pieces: ["Wszystkie pionki zbite.", "Every piece has been taken."],
  no_moves: ["Wszystkie pionki zablokowane.", "Every piece is blocked."],
  repetition: ["Ta sama pozycja po raz trzeci.", "The same position for the third time."],
  lone_king: ["Samotna damka się obroniła.", "The lone king has held out."],
  kings_only: ["Zbyt wiele ruchów samymi damkami.", "Too many moves by kings alone."],
});

export function minutesOf(seconds: number): string {
  return (Math.round(seconds / 6) / 10).toLocaleString(locale());
}
