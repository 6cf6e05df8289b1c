import { texts } from "../language";

export const t = texts({
  title: ["Sędziowanie przy wieży", "Referee at the tower"],
  pickTable: ["Przy którym stole leży ten telefon?", "Which table is this phone at?"],
  otherTable: ["Zmień stół", "Change the table"],
  free: [
    "Ten stół jest wolny. Następna para pojawi się tu sama.",
    "This table is free. The next pair will appear here.",
  ],
  noMatch: ["Nie masz teraz meczu przy wieży.", "You have no match at a tower now."],
  start: ["Start", "Start"],
  resume: ["Wznów czas", "Restart the clock"],
  turnOf: ["Ruch ma", "To move"],
  next: ["Ruch wykonany", "Move made"],
  chosen: ["Klocek wybrany: zatrzymaj czas", "Block chosen: stop the clock"],
  fell: ["Wieża upadła", "The tower fell"],
  fellFor: [
    (name: string) => `Przegrywa ${name}, bo to ten ruch przewrócił wieżę.`,
    (name: string) => `${name} loses, as the tower fell in their turn.`,
  ],
  warning: [
    (seconds: number) => `Czas na decyzję minął. Zostało sekund: ${seconds}.`,
    (seconds: number) => `Time is up. You have ${seconds} seconds to move.`,
  ],
  overtime: ["Koniec czasu. Zdecyduje sędzia.", "Out of time. The judge will decide."],
  again: ["Daj nowy czas", "Give a fresh turn"],
  reported: ["Wynik czeka na potwierdzenie.", "The result awaits confirmation."],
});
