import { texts } from "../../language";

export const judging = texts({
  call: ["Wezwij sędziego", "Call the judge"],
  callHint: [
    (left: number) =>
      `Gra zatrzyma się do decyzji sędziego. Pozostałe wezwania w tej partii: ${left}.`,
    (left: number) => `The game stops until the judge decides. Calls left in this game: ${left}.`,
  ],
  cancelCall: ["Już nie trzeba", "Never mind"],
  paused: ["Gra wstrzymana", "The game is paused"],
  calledBy: [
    (names: string) => `Wezwanie sędziego: ${names}.`,
    (names: string) => `${names} called the judge.`,
  ],
  judgePause: ["Wznowi ją sędzia.", "The judge will resume it."],
  breakPause: ["Trwa przerwa. Zegary stoją.", "It is a break. The clocks are stopped."],
  devicePause: ["Zegary stoją.", "The clocks are stopped."],
  judge: ["Sędzia", "Judge"],
  writeToJudge: ["Prywatnie do sędziego", "Privately to the judge"],
  writeOnScreen: [
    (name: string) => `Na wspólny ekran, do: ${name}`,
    (name: string) => `To ${name}, on the shared screen`,
  ],
  writeTo: [(name: string) => `Prywatnie do: ${name}`, (name: string) => `Privately to ${name}`],
  send: ["Wyślij", "Send"],
  toConsole: ["Wróć do panelu", "Back to the console"],
});
