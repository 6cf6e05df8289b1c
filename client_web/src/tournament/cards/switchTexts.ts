import { texts } from "../../language";

export const t = texts({
  switchTo: [(name: string) => `Graj jako ${name}`, (name: string) => `Play as ${name}`],
  switchTitle: ["Zmienić osobę na tym telefonie?", "Change who plays on this phone?"],
  switch: ["Zmień osobę", "Switch"],
  knownCard: [(name: string) => `Zagra ${name}.`, (name: string) => `${name} will play.`],
  strangeCard: ["To nie jest karta nikogo z tego telefonu.", "That card is new to this phone."],
  staysHere: [
    (name: string) => `${name} zostaje na tym telefonie i wróci jednym dotknięciem.`,
    (name: string) => `${name} stays on this phone, and one tap switches back.`,
  ],
  isPlaying: [
    (name: string) => `${name} ma teraz mecz! Czas leci dalej, więc może przegrać.`,
    (name: string) => `${name} has a match now! The clock keeps running, so they could lose.`,
  ],
  forget: ["Usuń z telefonu", "Take off this phone"],
  forgetHint: [
    "Ta osoba zostaje w turnieju. Aby grać na jakimkolwiek telefonie, potrzebuje kodu ze swojej karty:",
    "They stay in the tournament. To play on any phone, they need their card's code:",
  ],
});
