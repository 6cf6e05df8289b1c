import { texts } from "../../language";

/** For a screen reader alone. */
export const spoken = texts({
  joined: [(name: string) => `${name} dołącza do gry.`, (name: string) => `${name} has joined.`],
  started: ["Partia się zaczyna.", "The game begins."],
  yourSide: [(side: string) => `Ty: ${side}.`, (side: string) => `You: ${side}.`],
  yourMove: ["Twoja kolej.", "Your move."],
  theirMove: [(name: string) => `Teraz ${name}.`, (name: string) => `${name} is next.`],
  takenBack: ["Ostatni ruch został cofnięty.", "The last move was taken back."],
  gone: [
    (name: string) => `${name} traci połączenie.`,
    (name: string) => `${name} has lost the connection.`,
  ],
  back: [(name: string) => `${name} wraca do gry.`, (name: string) => `${name} is back.`],
  slow: ["Ruch jest jeszcze w drodze.", "The move is still on its way."],
  hurry: ["Zostało mało czasu!", "Time is short!"],
  position: ["Pozycja", "Position"],
});
