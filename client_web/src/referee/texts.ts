import { englishCount, polishCount, texts } from "../language";

export const t = texts({
  title: ["Sędziowanie przy wieży", "Referee at the tower"],
  pickTable: ["Przy którym stole leży ten telefon?", "Which table is this phone at?"],
  otherTable: ["zmień stół", "change the table"],
  free: ["Ten stół jest wolny", "This table is free"],
  nextPair: ["Następna para pojawi się tu sama.", "The next pair will appear here."],
  stayAwake: [
    "Jeśli ekran gaśnie, wyłącz jego automatyczne wygaszanie: zablokowany telefon nie ostrzeże o czasie.",
    "If the screen goes dark, turn off auto-lock: a locked phone cannot give the warning.",
  ],
  start: ["Start", "Start"],
  resume: ["Wznów czas", "Restart the clock"],
  stopped: ["Czas zatrzymany", "The clock is stopped"],
  turnOf: ["Ruch ma", "To move"],
  next: ["Ruch wykonany", "Move made"],
  chosen: ["Klocek wybrany: zatrzymaj czas", "Block chosen: stop the clock"],
  fell: ["Wieża upadła", "The tower fell"],
  fellFor: [
    (name: string) => `Przegrywa ${name}, bo wieża upadła przy ruchu tej osoby.`,
    (name: string) => `${name} loses, as the tower fell in their turn.`,
  ],
  warning: [
    (seconds: number) =>
      `Czas na decyzję minął. Masz ${polishCount(seconds, "sekundę", "sekundy", "sekund")} na ruch.`,
    (seconds: number) => `Time is up. You have ${englishCount(seconds, "second")} to move.`,
  ],
  overtime: ["Koniec czasu. Zdecyduje sędzia.", "Out of time. The judge will decide."],
  undo: ["Cofnij ostatnie dotknięcie", "Undo the last tap"],
  undoFall: ["Cofnij: to pomyłka", "Undo: that was a slip"],
  rightSo: ["Zgadza się", "That is right"],
  notArrived: [
    "Ostatnie dotknięcie jeszcze nie dotarło. Wyślemy je, gdy wróci sieć.",
    "The last tap has not arrived yet. It is sent as soon as the network is back.",
  ],
  arrivedLate: [
    (seconds: number) =>
      `Dotknięcie dotarło za późno. Sędzia widzi, że zostało wtedy ${seconds} s.`,
    (seconds: number) =>
      `The tap arrived too late. The judge sees that it was made with ${seconds} s left.`,
  ],
  lostOnTime: [
    (name: string) => `${name} przegrywa na czas`,
    (name: string) => `${name} loses on time`,
  ],
  again: ["Odlicz czas od nowa", "Give a fresh turn"],
  reported: ["Wynik czeka na potwierdzenie.", "The result awaits confirmation."],
});
