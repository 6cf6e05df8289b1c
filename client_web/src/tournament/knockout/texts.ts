import { texts } from "../../language";

export const t = texts({
  awaitWinner: [
    (match: string) => `Zagrasz ze zwycięzcą meczu ${match}.`,
    (match: string) => `You will play the winner of match ${match}.`,
  ],
  awaitFinal: ["Czekaj na pozostałe wyniki finału.", "Wait for the rest of the final."],
  bracket: ["Drabinka", "Bracket"],
  asList: ["Pokaż jako listę", "Show as a list"],
  asTree: ["Pokaż jako drabinkę", "Show as a tree"],
  against: ["kontra", "against"],
  preliminary: ["Runda wstępna", "Preliminary round"],
  round: [(n: number) => `Runda ${n}`, (n: number) => `Round ${n}`],
  branch: [(letters: string) => `Gałąź ${letters}`, (letters: string) => `Branch ${letters}`],
  final: ["Finał", "Final"],
  finalRepeat: [(n: number) => `Finał, powtórka ${n}`, (n: number) => `Final, replay ${n}`],
  winner: ["zwycięstwo", "winner"],
  playedAgain: ["powtórka", "replay"],
  tied: [
    "W finale każdy ma jedno zwycięstwo. Sędzia wybierze powtórkę albo losowanie.",
    "Each finalist has one win. The judge will choose a replay or a lot.",
  ],
  game: [(n: number) => `partia ${n}`, (n: number) => `game ${n}`],
  replayOfGame: [
    (game: number, match: number) => `Powtórka: mecz ${match}, partia ${game}`,
    (game: number, match: number) => `Replay of game ${game} in match ${match}`,
  ],
});
