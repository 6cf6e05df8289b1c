import { texts } from "../../language";

export const t = texts({
  notReady: [
    (names: string) => `Brak gotowości: ${names}`,
    (names: string) => `Not ready: ${names}`,
  ],
  gone: [
    (names: string) => `Brak połączenia: ${names}`,
    (names: string) => `Disconnected: ${names}`,
  ],
  decide: ["Rozstrzygnij", "Decide"],
  announce: ["Ogłoś", "Announce"],
  announcement: ["Treść, która pojawi się na wszystkich ekranach", "The text for every screen"],
  takeDown: ["Zdejmij ogłoszenie", "Take it down"],
  startBreak: ["Przerwa", "Break"],
  endBreak: ["Koniec przerwy", "End the break"],
  breakHint: [
    "Partie i zegary staną, a nowe mecze poczekają.",
    "Games and clocks stop, and no match is called.",
  ],

  inbox: ["Sprawy dla sędziego", "The judge's inbox"],
  calling: [
    (names: string) => `Wezwanie sędziego: ${names}`,
    (names: string) => `${names} called the judge`,
  ],
  paused: ["Partia wstrzymana", "A game is paused"],
  disputed: ["Spór o wynik", "A disputed result"],
  overtime: [
    (name: string) => `Przekroczony czas: ${name}`,
    (name: string) => `${name} ran out of time`,
  ],
  tiedFinal: ["Remis w finale: po jednym zwycięstwie", "A tied final: each has one win"],
  unapproved: [
    (n: number) => `Zgłoszenia do przyjęcia: ${n}`,
    (n: number) => `Entries to approve: ${n}`,
  ],
  toBoard: ["Do planszy", "To the board"],
});
