import { englishCount, polishCount, texts } from "../../language";

export const t = texts({
  notHere: ["brak obecności", "not here yet"],
  cups: ["Puchary", "Cups"],
  entriesClosed: ["Przed losowaniem", "Before the draw"],
  players: ["Lista zgłoszeń", "Players"],
  noPlayers: ["Nikogo jeszcze nie ma na liście.", "Nobody has entered yet."],
  swiss: [
    (rounds: number | null) =>
      `System szwajcarski${rounds ? `, ${polishCount(rounds, "runda", "rundy", "rund")}` : ""}`,
    (rounds: number | null) => `Swiss${rounds ? `, ${englishCount(rounds, "round")}` : ""}`,
  ],
  roundRobin: ["Każdy z każdym", "Round robin"],
  allGames: [(format: string) => `Partie (${format})`, (format: string) => `Games (${format})`],
});
