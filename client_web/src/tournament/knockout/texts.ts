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
  branch: [(letters: string) => `Gałąź ${letters}`, (letters: string) => `Branch ${letters}`],
  tied: [
    "W finale każdy ma jedno zwycięstwo. Sędzia wybierze powtórkę albo losowanie.",
    "Each finalist has one win. The judge will choose a replay or a lot.",
  ],
});
