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
  callAlert: ["Czas na Twój mecz!", "Time for your match!"],
});
