import { texts } from "../../language";

export const t = texts({
  flat: ["Ekran leży między graczami", "The screen lies between the players"],
  tapNames: ["Niech każdy naciśnie swoje imię.", "Each of you, press your own name."],
  here: ["Jestem, gram!", "I'm here"],
  carryOn: ["Gramy dalej", "Carry on"],
  resigns: [
    (name: string) => `${name}, poddajesz partię?`,
    (name: string) => `${name}, do you resign?`,
  ],
  leaves: [
    (name: string) => `${name}, opuszczasz grę?`,
    (name: string) => `${name}, are you leaving the game?`,
  ],
  calls: [
    (name: string) => `${name}, wzywasz sędziego?`,
    (name: string) => `${name}, are you calling the judge?`,
  ],
  callHint: ["Gra zatrzyma się do decyzji sędziego.", "The game stops until the judge decides."],
  agrees: [
    (name: string) => `${name}, zgadzasz się na remis?`,
    (name: string) => `${name}, do you agree to a draw?`,
  ],
  agreeHint: ["Partia skończy się remisem.", "The game ends in a draw."],
  byRuling: ["Tak zdecydował sędzia.", "The judge has decided so."],
});
