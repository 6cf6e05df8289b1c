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
  bothAbsentHint: ["Obie osoby odpadają z pucharu.", "Both leave the cup."],
  claims: [
    (name: string, result: string) => `${name} zgłasza: ${result}`,
    (name: string, result: string) => `${name} reports: ${result}`,
  ],
  settle: ["Rozstrzygnij spór", "Settle the dispute"],
  result: ["Wynik", "Result"],
  privateNote: ["Prywatna notatka", "Private note"],
  awardGame: ["Przyznaj zwycięstwo", "Award the match"],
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
  returning: [
    (names: string) => `Powrót do pucharu: ${names}`,
    (names: string) => `Back in the cup: ${names}`,
  ],
});
