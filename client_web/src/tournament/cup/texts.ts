import { texts } from "../../language";

export const t = texts({
  notHere: ["brak obecności", "not here yet"],
  cups: ["Puchary", "Cups"],
  entriesClosed: ["Przed losowaniem", "Before the draw"],
  players: ["Lista zgłoszeń", "Players"],
  noPlayers: ["Nikogo jeszcze nie ma na liście.", "Nobody has entered yet."],
  allGames: [(format: string) => `Partie (${format})`, (format: string) => `Games (${format})`],
});

export const formats = texts({
  swiss: ["System szwajcarski", "Swiss"],
  round_robin: ["Każdy z każdym", "Round robin"],
});
