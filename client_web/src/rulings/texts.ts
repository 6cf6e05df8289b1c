import { texts } from "../language";

export const t = texts({
  phrase: ["Hasło z sali (nieobowiązkowe)", "A phrase from the hall (optional)"],
  phraseHint: [
    "Poproś kogoś o dowolne słowo. Wpływa ono na losowanie, więc nikt nie zna par z góry.",
    "Ask somebody for any word. It changes the outcome, so nobody knows the pairs beforehand.",
  ],
  reason: ["Powód", "Reason"],
  walkover: ["Walkower", "Walkover"],
  bothAbsent: ["Nie ma nikogo z pary", "Both are absent"],
  nobodyCame: ["Nie przyszedł nikt z pary", "Both were absent"],
  claims: [
    (name: string, result: string) => `${name} zgłasza: ${result}`,
    (name: string, result: string) => `${name} reports: ${result}`,
  ],
  calling: [
    (names: string) => `Wezwanie sędziego: ${names}`,
    (names: string) => `${names} called the judge`,
  ],
  stranded: ["Tablet nie odpowiada. Partia czeka.", "The tablet is offline. The game waits."],
  disputed: ["Spór o wynik", "A disputed result"],
  overtime: [
    (name: string) => `Przekroczony czas: ${name}`,
    (name: string) => `${name} ran out of time`,
  ],
  decide: ["Rozstrzygnij", "Decide"],
  moreMatters: [(n: number) => `inne sprawy: ${n}`, (n: number) => `and ${n} more`],
  lateTap: [
    (seconds: number) =>
      `Według telefonu przy stole ruch wykonano ${seconds} s przed końcem czasu, ale wiadomość dotarła za późno.`,
    (seconds: number) =>
      `The table's phone says that the move was made with ${seconds} s left, but its message arrived late.`,
  ],
  lostOnTime: [
    (name: string) => `${name} przegrywa na czas`,
    (name: string) => `${name} lost on time`,
  ],
  playOn: ["Grajcie dalej", "Play on"],
  playOnHint: [
    "Partia jeszcze trwa, a oba zgłoszenia znikną.",
    "The game is not over, and both reports are dropped.",
  ],
  playOnAgain: [
    (name: string) => `Grajcie dalej: ${name} dostaje czas od nowa`,
    (name: string) => `Play on: ${name} gets the time again`,
  ],
  playOnNext: [
    (name: string) => `Grajcie dalej: ruch się liczy, teraz ${name}`,
    (name: string) => `Play on: the move counts, and ${name} is next`,
  ],
  ownMatch: [
    "Grasz w tym meczu, więc rozstrzyga organizator.",
    "You play in this match, so the organiser decides.",
  ],
  nothingToCorrect: [
    "W tym meczu nie było z kim grać. Aby to zmienić, popraw mecz, który do niego prowadzi.",
    "There was no opponent in this match. To change that, correct the match that leads to it.",
  ],
  settle: ["Rozstrzygnij spór", "Settle the dispute"],
  result: ["Wynik", "Result"],
  privateNote: ["Prywatna notatka", "Private note"],
  awardGame: ["Przyznaj zwycięstwo", "Award the match"],
  awardOrTie: ["Przyznaj zwycięstwo lub remis", "Award a win or a draw"],
  awardHint: ["Trwająca partia zostanie przerwana.", "The game in progress is stopped."],
  venueHint: [
    "Po zmianie miejsca nierozpoczęte mecze dostaną nowe wezwanie.",
    "After a change of place, a match that has not started is called afresh.",
  ],
  orderRepeat: ["Zarządź powtórkę", "Order a replay"],
  repeatHint: [
    "Ta partia zostanie unieważniona, a para zagra od nowa.",
    "This game is voided, and the pair starts again.",
  ],
  moveOnline: ["Przenieś na telefony", "Play it online"],
  moveToTable: ["Przenieś do stołu", "Play it at a table"],
  correct: ["Popraw wynik", "Correct the result"],
  playAgain: ["Rozegraj mecz od nowa", "Play the match again"],
  voids: ["Te mecze zostaną unieważnione:", "These matches will be voided:"],
  voidsNothing: ["Żaden inny mecz nie zostanie unieważniony.", "No other match will be voided."],
  voidsPodium: ["Podium zostanie ustalone od nowa.", "The podium will be decided again."],
  pairsKept: [
    (round: string) =>
      `${round} ma już pary i te się nie zmienią. Aby ułożyć je według nowych punktów, wybierz potem „Zmień pary”.`,
    (round: string) =>
      `${round} is paired already, and stays so. To pair it by the new points, choose “Reseed” afterwards.`,
  ],
  pairsDropped: [
    (round: string) =>
      `${round} jeszcze się nie zaczęła, więc jej pary powstaną od nowa, gdy będą wszystkie wyniki.`,
    (round: string) =>
      `${round} has not begun, so it is paired afresh once all the results are in.`,
  ],
  returning: [
    (names: string) => `Powrót do pucharu: ${names}`,
    (names: string) => `Back in the cup: ${names}`,
  ],
});
