import { texts } from "../../language";

export const t = texts({
  autoOpen: ["Otwieraj mój mecz automatycznie", "Open my match automatically"],
  notify: ["Powiadom mnie o meczu", "Notify me of my match"],
  willNotify: [
    "Powiadomimy Cię. Nie zamykaj tej karty.",
    "You will be notified. Keep this tab open.",
  ],
  cannotNotify: [
    "Przeglądarka blokuje powiadomienia. Zaglądaj do tej karty.",
    "The browser blocks notifications. Keep an eye on this tab.",
  ],
  tapOnce: [
    "Dotknij ekranu, żeby nie zgasł i żeby było słychać wezwanie.",
    "Tap the screen, so that it stays on and a call can be heard.",
  ],
  mayLock: [
    "Zablokowany telefon nie dzwoni. Jeśli ekran gaśnie, ustaw Autoblokadę na „Nigdy”.",
    "A locked phone does not ring. If the screen goes dark, set Auto-Lock to Never.",
  ],
  callAlert: ["Czas na Twój mecz!", "Time for your match!"],
  callFor: [
    (name: string) => `${name}: czas na mecz!`,
    (name: string) => `${name}: time for your match!`,
  ],
  again: ["gracie jeszcze raz", "you play again"],
});

export const reasonsToPlayAgain = texts({
  byRuling: [
    "Decyzją sędziego gracie tę partię jeszcze raz, od początku.",
    "By the judge's ruling you play this game again, from the start.",
  ],
  afterTie: ["Był remis, więc gracie jeszcze raz.", "The game was drawn, so you play again."],
  afterTiedFinal: [
    "W finale każdy wygrał raz, więc gracie finał jeszcze raz.",
    "Each finalist won once, so you play the final again.",
  ],
});
