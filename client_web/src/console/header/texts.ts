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
  announce: ["Ogłoś", "Announce"],
  announcement: ["Treść, która pojawi się na wszystkich ekranach", "The text for every screen"],
  takeDown: ["Zdejmij ogłoszenie", "Take it down"],
  endBreak: ["Koniec przerwy", "End the break"],
  breakHint: [
    "Partie i zegary staną, a nowe mecze poczekają.",
    "Games and clocks stop, and no match is called.",
  ],

  inbox: ["Sprawy dla sędziego", "The judge's inbox"],
  resting: [
    (names: string) => `Runda czeka na kogoś, kto ma przerwę: ${names}`,
    (names: string) => `The round waits for somebody on a break: ${names}`,
  ],
  paused: ["Partia wstrzymana", "A game is paused"],
  unapproved: [
    (n: number) => `Zgłoszenia do przyjęcia: ${n}`,
    (n: number) => `Entries to approve: ${n}`,
  ],
  toBoard: ["Do planszy", "To the board"],
});
