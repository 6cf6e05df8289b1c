import { texts } from "../../language";
import type { OtherRules, Venue } from "../../net/wire";
import type { RulesText } from "../game";

const t = texts({
  game: ["Gra", "The game"],
  how: [
    "Grają dwie osoby, przy prawdziwym stole. Zasady samej gry podaje organizator.",
    "Two people play, at a real table. The organiser gives the rules of the game itself.",
  ],
  noTies: ["Każda partia musi mieć zwycięzcę.", "Every game must have a winner."],
  ties: ["Partia może skończyć się remisem.", "A game may end in a draw."],
  replay: [
    "W pucharze gra się wtedy jeszcze raz, a po drugim remisie rozstrzyga losowanie.",
    "In a cup it is then played again, and after a second draw a lot decides.",
  ],
});

export function rulesText({ ties }: OtherRules, _: Venue, forPoints: boolean): RulesText {
  const onTies = !ties ? t.noTies : forPoints ? t.ties : `${t.ties} ${t.replay}`;
  return [[t.game, [t.how, onTies]]];
}
