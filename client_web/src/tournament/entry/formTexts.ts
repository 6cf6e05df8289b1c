import { texts } from "../../language";

/** The entry form's own, which are part of the first screen. */
export const t = texts({
  enter: ["Zapisz się", "Enter"],
  save: ["Zapisz zmiany", "Save changes"],
  games: ["W co grasz?", "What will you play?"],
  tickOne: ["Zaznacz przynajmniej jedną grę.", "Tick at least one game."],
  categoryDrawn: [
    "W Twojej kategorii pary są już wylosowane. Odznacz tę grę albo podejdź do sędziego.",
    "Your category has been drawn. Untick that game, or ask a judge.",
  ],
  // A first name alone would not be found on the roster.
  yourName: ["Twoje imię i nazwisko", "Your name"],
  enteredBefore: [
    "Masz już zgłoszenie z innego telefonu lub spod innego adresu? Wróć kodem z karty.",
    "Entered before, on another phone or at another address? Come back with your card's code.",
  ],
  tooLate: [
    "Zapisy są zamknięte. Chcesz zagrać? Daj znać organizatorowi.",
    "Entries are closed. To play, tell the organiser.",
  ],
});
