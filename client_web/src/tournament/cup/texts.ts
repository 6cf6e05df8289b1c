import { texts } from "../../language";

export const t = texts({
  notHere: ["brak obecności", "not here yet"],
  entriesClosed: ["Przed losowaniem", "Before the draw"],
  players: ["Lista zgłoszeń", "Players"],
  noPlayers: ["Nikogo jeszcze nie ma na liście.", "Nobody has entered yet."],
  allGames: [(format: string) => `Partie (${format})`, (format: string) => `Games (${format})`],
});
