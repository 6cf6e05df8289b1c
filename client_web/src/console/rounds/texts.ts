import { texts } from "../../language";

export const t = texts({
  reseed: ["Zmień pary", "Reseed"],
  round: ["Runda", "Round"],
  how: ["Sposób", "How"],
  redraw: ["Losuj ponownie", "Draw again"],
  pairAgain: ["Ułóż pary od nowa", "Pair it again"],
  pairAgainHint: [
    "Według obecnych punktów, np. po poprawce wyniku. Ręczne zamiany przepadną.",
    "By the points as they are now, as after a correction. Swaps are lost.",
  ],
  swap: ["Zamień dwa miejsca", "Swap two places"],
  swapAnyway: ["Zamień mimo to", "Swap all the same"],
  mayMove: ["Te miejsca mogą się zmienić", "These places may move"],
  pickTwo: ["Wybierz dwa miejsca", "Choose two places"],
  fixed: ["Te zostają, bo ich mecze się zaczęły", "These stay, as their matches have started"],
  nothingMoves: [
    "W tej rundzie żadna para nie może się już zmienić.",
    "No pair in this round can change.",
  ],
  bye: ["Wolny los", "The bye"],
  rematch: [
    (pair: string) => `Ta para już ze sobą grała: ${pair}.`,
    (pair: string) => `They have met already: ${pair}.`,
  ],
  secondBye: [
    (name: string) => `${name} dostanie wolny los drugi raz.`,
    (name: string) => `${name} would have a second bye.`,
  ],
  byLot: ["Rozstrzygnij losowaniem", "Decide by lot"],
  tooManyLevel: ["Na dogrywkę jest ich za dużo.", "They are too many for a play-off."],

  start: [(round: string) => `Rozpocznij: ${round}`, (round: string) => `Start: ${round}`],
  startEarly: [
    "Poprzednia runda jeszcze trwa. Gotowe pary dostaną wezwanie od razu.",
    "The round before is still under way. Pairs that are known will be called at once.",
  ],
  roundWaits: [
    (round: string) => `${round} czeka na Twój sygnał`,
    (round: string) => `${round} waits for your start`,
  ],
  startIt: ["Rozpocznij rundę", "Start the round"],
  pairing: [
    (round: string) => `${round}: układamy pary…`,
    (round: string) => `${round}: making the pairs…`,
  ],

  setRounds: ["Zmień liczbę rund", "Change the number of rounds"],
  asNow: [(n: number) => `${n} (tak jak teraz)`, (n: number) => `${n} (as now)`],
  endsWith: [
    (round: number) => `Puchar skończy się po rundzie ${round}.`,
    (round: number) => `The cup will end after round ${round}.`,
  ],
  reopens: [
    "Puchar zostanie wznowiony, a podium ustalone od nowa.",
    "The cup opens again, and its podium is decided afresh.",
  ],
  endCup: ["Zakończ puchar", "End the cup"],
  endCupHint: [
    (round: number) => `O miejscach zdecyduje tabela po rundzie ${round}.`,
    (round: number) => `The standings after round ${round} decide the places.`,
  ],
  allowRematch: ["Dopuść powtórne spotkanie", "Allow a rematch"],
  allowRematchHint: [
    "Tylko w tej rundzie ktoś zagra drugi raz z tą samą osobą albo dostanie drugi wolny los.",
    "In this round alone, somebody meets an opponent again, or has a second bye.",
  ],
  tryAgain: ["Spróbuj ułożyć pary", "Try to pair it"],

  sitOut: ["Zwolnij z rundy", "Sit a round out"],
  sitOutHint: [
    "Ta osoba nie dostanie w tej rundzie pary ani punktów, a potem gra dalej. Gotowe pary tej rundy mogą się zmienić.",
    "They get no opponent and no points in that round, and then play on. If it is paired already, its pairs may change.",
  ],
  backIn: [
    (round: number) => `Jednak gra w rundzie ${round}`,
    (round: number) => `Plays round ${round} after all`,
  ],
  backInHint: [
    "Gotowe pary tej rundy mogą się zmienić.",
    "If that round is paired already, its pairs may change.",
  ],
});

export const noPairing = texts({
  rematch_needed: [
    "Nie da się już ułożyć par bez powtórnego spotkania",
    "No pairing is left without a rematch",
  ],
  too_few_players: [
    "Zostało za mało osób, by ułożyć pary. Przywróć lub dopisz kogoś albo zakończ puchar",
    "Too few players are left to pair. Bring somebody back, or end the cup",
  ],
  failed: ["Układanie par się nie powiodło", "The pairs could not be worked out"],
});
