import { texts } from "../../language";

export const t = texts({
  reseed: ["Zmień pary", "Reseed"],
  round: ["Runda", "Round"],
  how: ["Sposób", "How"],
  redraw: ["Losuj ponownie", "Draw again"],
  swap: ["Zamień dwa miejsca", "Swap two places"],
  mayMove: ["Te miejsca mogą się zmienić", "These places may move"],
  pickTwo: ["Wybierz dwa miejsca", "Choose two places"],
  fixed: ["Te zostają, bo ich mecze się zaczęły", "These stay, as their matches have started"],
  nothingMoves: [
    "W tej rundzie żadna para nie może się już zmienić.",
    "No pair in this round can change.",
  ],
  reseedPublic: [
    "Zmiana pojawi się na wszystkich ekranach i zostanie w protokole.",
    "The change goes to every screen, and stays on the public record.",
  ],
  repeatFinal: ["Powtórz finał", "Replay the final"],
  repeatFinalHint: [
    "Trzy mecze finału zostaną rozegrane jeszcze raz.",
    "The final's three matches are played again.",
  ],
  lotFinalHint: [
    "Losowanie ustali całe podium i zakończy puchar.",
    "A lot decides the whole podium, and ends the cup.",
  ],
  lotFinal: ["Rozstrzygnij losowaniem", "Decide by lot"],
});
