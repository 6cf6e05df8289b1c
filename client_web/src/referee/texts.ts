import { polishCount, texts } from "../language";

export const t = texts({
  title: ["Sędziowanie przy wieży", "Referee at the tower"],
  pickTable: ["Przy którym stole leży ten telefon?", "Which table is this phone at?"],
  otherTable: ["Zmień stół", "Change the table"],
  free: [
    "Ten stół jest wolny. Następna para pojawi się tu sama.",
    "This table is free. The next pair will appear here.",
  ],
  stayAwake: [
    "Wyłącz w telefonie automatyczne wygaszanie ekranu: zablokowany telefon nie ostrzeże o czasie.",
    "Turn off this phone's auto-lock: a locked phone cannot give the warning.",
  ],
  start: ["Start", "Start"],
  resume: ["Wznów czas", "Restart the clock"],
  turnOf: ["Ruch ma", "To move"],
  next: ["Ruch wykonany", "Move made"],
  chosen: ["Klocek wybrany: zatrzymaj czas", "Block chosen: stop the clock"],
  fell: ["Wieża upadła", "The tower fell"],
  fellFor: [
    (name: string) => `Przegrywa ${name}, bo wieża upadła w turze tej osoby.`,
    (name: string) => `${name} loses, as the tower fell in their turn.`,
  ],
  warning: [
    (seconds: number) =>
      `Czas na decyzję minął. Masz ${polishCount(seconds, "sekundę", "sekundy", "sekund")} na ruch.`,
    (seconds: number) => `Time is up. You have ${seconds} seconds to move.`,
  ],
  overtime: ["Koniec czasu. Zdecyduje sędzia.", "Out of time. The judge will decide."],
  again: ["Odlicz czas od nowa", "Give a fresh turn"],
  reported: ["Wynik czeka na potwierdzenie.", "The result awaits confirmation."],
});
