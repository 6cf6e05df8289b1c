import { texts } from "../../language";

export const t = texts({
  against: ["kontra", "against"],
  winner: ["zwycięstwo", "winner"],
  playedAgain: ["powtórka", "replay"],
  game: [(n: number) => `partia ${n}`, (n: number) => `game ${n}`],
  replayOfGame: [
    (game: number, match: number) => `Powtórka: mecz ${match}, partia ${game}`,
    (game: number, match: number) => `Replay of game ${game} in match ${match}`,
  ],
});
