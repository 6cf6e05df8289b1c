import { texts } from "../../language";

export const t = texts({
  title: ["Tablety", "Tablets"],
  add: ["Dodaj tablet jako stół", "Add a tablet as a table"],
  addHint: [
    "Tablet albo komputer dostanie numer stołu i będzie sam wywoływał pary. Dzieci nie potrzebują telefonów ani kart.",
    "A tablet or a computer gets a table's number, and calls its pairs by itself. The children need no phones or cards.",
  ],
  scan: [
    (address: string) => `Zeskanuj to każdym tabletem albo otwórz na nim ${address} i wpisz kod:`,
    (address: string) => `Scan this with each tablet, or open ${address} on it and type the code:`,
  ],
  whileOpen: [
    "Kod działa, dopóki to okno jest otwarte. Nie pokazuj go graczom.",
    "The code works while this window is open. Do not show it to the players.",
  ],
  serves: ["Gry na tablecie", "Games on the tablet"],
  spareHint: [
    "Bez żadnej gry tablet jest zapasowy: czeka, aż przeniesiesz na niego partię.",
    "With no game it is a spare, and waits for you to move a game to it.",
  ],
  joined: [
    (tables: string) => `Dodane stoły: ${tables}`,
    (tables: string) => `Tables added: ${tables}`,
  ],
  needed: [
    (games: string) => `${games}: nie ma jeszcze żadnego stołu. Dodaj tablety.`,
    (games: string) => `${games}: there is no table yet. Add the tablets.`,
  ],
  offline: ["Nie odpowiada", "Offline"],
  revoked: ["Odłączony", "Revoked"],
  spare: ["Zapasowy", "Spare"],
  free: ["Wolny", "Free"],
  called: ["Wezwani", "Called"],
  playing: ["Grają", "Playing"],
  openMatch: ["Decyzje w tym meczu", "Rule on this match"],
  revoke: ["Odłącz", "Revoke"],
  revokeHint: [
    "Urządzenie przestanie być stołem. Rozpoczęta partia poczeka na następny dodany tablet, który przejmie ten numer.",
    "The device stops being a table. A game that has begun waits for the next tablet that you add, which takes this number.",
  ],
  revokeAll: ["Odłącz wszystkie tablety", "Revoke all the tablets"],
  revokeAllHint: [
    "Przestaną być stołami i będzie z nich można znów zwyczajnie korzystać.",
    "They stop being tables, and can be used as before.",
  ],
  woodenOnly: ["Tablety się tu nie liczą.", "Tablets are not counted here."],
});
