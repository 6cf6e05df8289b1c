import { texts } from "../../language";

export const t = texts({
  undoResult: ["Cofnij wynik", "Undo the result"],
  undoTie: ["Cofnij remis", "Undo the drawn game"],
  undoRound: ["Cofnij start rundy", "Undo the round's start"],
  bringBack: ["Przywróć", "Bring back"],
  checking: ["Sprawdzamy, co się zmieni…", "Checking what will change…"],
  stale: [
    "W tym czasie coś się zmieniło, więc niczego nie cofnięto. Sprawdź listę jeszcze raz.",
    "Something changed meanwhile, so nothing was undone. Check the list again.",
  ],
  justDecided: ["Twoja ostatnia decyzja", "Your last decision"],
});

export const effects = texts({
  undecided: ["Mecz znów będzie nierozstrzygnięty.", "The match will be undecided again."],
  afresh: [
    "Mecz znów będzie nierozstrzygnięty, a partia na telefonach zacznie się od nowa.",
    "The match will be undecided again, and its online game starts afresh.",
  ],
  oldResult: [
    "Wróci poprzedni wynik, a z nim mecze, które ta poprawka unieważniła.",
    "The earlier result returns, with the matches that this correction voided.",
  ],
  roundWaits: [
    "Wezwania zostaną odwołane, a runda poczeka na Twój sygnał.",
    "Its calls are cancelled, and the round waits for your start.",
  ],
  oldPairs: ["Wrócą poprzednie pary.", "The earlier pairs return."],
  asBefore: ["Będzie tak, jak przed tą decyzją.", "Things will be as they were before it."],
});

export const obstacles = texts({
  reseeding: [
    "Trwa zmiana par. Spróbuj za chwilę.",
    "The pairs are being changed. Try again in a moment.",
  ],
  undone: ["To już zostało cofnięte.", "This has been undone already."],
  left: [
    (names: string) => `Poza pucharem: ${names}. Użyj „Przywróć” w zakładce Osoby.`,
    (names: string) => `Out of the cup: ${names}. Use “Bring back” under People.`,
  ],
  later: [
    "Tego nie da się teraz cofnąć, bo ten mecz, ta osoba albo te pary zmieniły się później. Najpierw cofnij w protokole późniejszą decyzję.",
    "This cannot be undone now, because the same match, person or pairs changed afterwards. First undo the later decision in the record.",
  ],
});
