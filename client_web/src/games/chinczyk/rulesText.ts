import { texts } from "../../language";
import type { ChinczykRules, Venue } from "../../net/wire";
import type { RulesText } from "../game";
import { t as common } from "./texts";

const t = texts({
  aim: ["Cel gry", "The aim"],
  win: [
    "Każdy ma dwa pionki w wybranym kolorze. Wygrywa ten, kto pierwszy przeprowadzi oba dookoła planszy (40 pól) do swojego domku.",
    "Each player has two pawns in a colour of their choice. The first to bring both round the board (40 squares) and into their home wins.",
  ],
  byLot: ["O tym, kto zaczyna, decyduje losowanie.", "A lot says who rolls first."],
  byPairing: ["Kto zaczyna, wynika z układu par.", "The pairing says who rolls first."],
  moves: ["Ruch", "Moving"],
  out: [
    "Jedynka albo szóstka pozwala wystawić pionek z bazy na pole startowe. To zużywa cały rzut. Nie ma trzech prób.",
    "A 1 or a 6 may bring a pawn from the base onto its start square, which uses up the roll. There are no three tries.",
  ],
  step: [
    "Pionek idzie dokładnie o tyle pól, ile wypadło oczek, i przeskakuje inne pionki. Nie może stanąć na polu innego Twojego pionka ani minąć końca domku. W domku może iść głębiej.",
    "A pawn moves exactly the pips rolled, jumping over anything. It cannot end on a pawn of your own, or pass the end of its home. At home it may move deeper.",
  ],
  must: [
    "Kto może się ruszyć, ten musi. Jeśli nie ma ruchu, rzut przepada.",
    "If you can move, you must. A roll with no move passes.",
  ],
  capture: [
    "Gdy staniesz na polu z pionkiem przeciwnika, zbijasz go i wraca on do bazy. Na trasie nie ma bezpiecznych pól.",
    "Landing on an opposing pawn sends it back to its base. No square of the track is safe.",
  ],
  six: ["Szóstka", "The six"],
  again: [
    "Każda szóstka daje dodatkowy rzut, także ta, której nie dało się wykorzystać.",
    "Every 6 earns another roll, even one that could not be played.",
  ],
  "same-pawn": [
    "Oczek nie wolno dzielić między pionki: pionek, który ruszył się po szóstce, idzie też po kolejnych rzutach w tej kolejce. Jeśli nie może, rzut przepada.",
    "Pips cannot be split between pawns: the pawn that a 6 moved plays the further rolls of that turn. If it cannot, the roll passes.",
  ],
  "any-pawn": [
    "Po każdym rzucie można ruszyć dowolny pionek.",
    "Each roll may be played by any pawn.",
  ],
  time: ["Czas i kostka", "Time and the die"],
  timer: [
    (seconds: number) =>
      `Na każdą decyzję jest ${seconds} s. Potem serwer sam rzuca albo przesuwa najdalszy pionek, który może się ruszyć. Pięć takich kolejek z rzędu oznacza przegraną.`,
    (seconds: number) =>
      `You have ${seconds} s for each decision. Then the server rolls, or moves your most advanced pawn that can move. Five such turns in a row lose the game.`,
  ],
  noTimer: ["Nie ma limitu czasu.", "There is no time limit."],
  dice: [
    "Kostką rzuca serwer. Po partii każdy może sprawdzić w swojej przeglądarce wszystkie rzuty.",
    "The server rolls the die. After the game anyone can check every roll in their own browser.",
  ],
});

const family = texts({
  win: [
    (pawns: number) =>
      `Każdy ma ${pawns} pionki w swoim kolorze. Wygrywa ten, kto pierwszy przeprowadzi wszystkie dookoła planszy (40 pól) do swojego domku.`,
    (pawns: number) =>
      `Each player has ${pawns} pawns of one colour. The first to bring them all round the board (40 squares) and into their home wins.`,
  ],
  out: [
    "Tylko szóstka pozwala wystawić pionek z bazy na pole startowe. Kto zaczyna kolejkę bez pionka na trasie, ma do trzech prób. Kończy je szóstka albo rzut, który da się wykorzystać.",
    "Only a 6 brings a pawn from the base onto its start square. If you begin a turn with no pawn on the track, you have up to three tries. A 6, or a roll that can be played, ends them.",
  ],
  places: ["Trzy lub cztery osoby", "Three or four players"],
  playOn: [
    "Kolejka idzie zgodnie z ruchem wskazówek zegara. Gdy ktoś wygra, reszta gra dalej o kolejne miejsca. Kto opuszcza grę albo przegrywa na czas, zdejmuje pionki z planszy i zajmuje ostatnie wolne miejsce.",
    "Turns go clockwise. When somebody has won, the others play on for their places. A player who leaves, or loses on time, takes their pawns off the board, and gets the last free place.",
  ],
  bots: [
    "Boty nie grają same: gdy zostaną tylko one, o ich miejscach decyduje przebyta droga.",
    "Bots do not play on alone: when only they are left, they rank by how far they have come.",
  ],
  forced: [
    "Gdy jest tylko jeden możliwy ruch, pionek po chwili idzie sam.",
    "When only one move is possible, the pawn makes it by itself after a moment.",
  ],
  title: ["Chińczyk klasyczny", "Classic Chińczyk"],
  differs: [
    "Można też wybrać wersję klasyczną, dla 2–4 osób (w pucharze dla dwóch). Każdy ma w niej 4 pionki, z bazy wychodzi się tylko szóstką, bez pionka na trasie są trzy próby, a po szóstce rusza się dowolny pionek.",
    "You may choose the classic version instead, for 2 to 4 players (two in a cup). Each has 4 pawns, only a 6 brings one out, a player with no pawn on the track has three tries, and any pawn may move after a 6.",
  ],
});

/** The other version in short, for the page of rules that belongs to no cup or game. */
export function otherVersions(): RulesText {
  return [[family.title, [family.differs, family.playOn, common.noOdds]]];
}

export function rulesText(
  { six, turn_seconds, classic }: ChinczykRules,
  venue: Venue,
  forPoints: boolean,
): RulesText {
  const online = venue === "online";
  const sections: RulesText = [
    [t.aim, [classic ? family.win(classic.pawns) : t.win, forPoints ? t.byPairing : t.byLot]],
    [t.moves, [classic ? family.out : t.out, t.step, t.must, t.capture]],
    [t.six, [t.again, t[classic ? "any-pawn" : six]]],
  ];
  if (classic && classic.players > 2) sections.push([family.places, [family.playOn, family.bots]]);
  const timer = turn_seconds ? t.timer(turn_seconds) : t.noTimer;
  const onScreen = classic ? [timer, family.forced, t.dice, common.noOdds] : [timer, t.dice];
  return online ? [...sections, [t.time, onScreen]] : sections;
}
