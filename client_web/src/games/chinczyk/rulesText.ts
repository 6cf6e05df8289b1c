import { texts } from "../../language";
import type { ChinczykRules, Venue } from "../../net/wire";
import type { RulesText } from "../game";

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
    "Pionek idzie dokładnie o tyle pól, ile wypadło oczek, i przeskakuje inne pionki. Nie może stanąć na polu Twojego drugiego pionka ani minąć końca domku. W domku może iść głębiej.",
    "A pawn moves exactly the pips rolled, jumping over anything. It cannot end on your other pawn, or pass the end of its home. At home it may move deeper.",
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
    "Each roll may be played by either pawn.",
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

export function rulesText(
  { six, turn_seconds }: ChinczykRules,
  venue: Venue,
  forPoints: boolean,
): RulesText {
  const sections: RulesText = [
    [t.aim, [`${t.win} ${forPoints ? t.byPairing : t.byLot}`]],
    [t.moves, [t.out, t.step, t.must, t.capture]],
    [t.six, [t.again, t[six]]],
  ];
  const timer = turn_seconds ? t.timer(turn_seconds) : t.noTimer;
  return venue === "online" ? [...sections, [t.time, [timer, t.dice]]] : sections;
}
