import { texts } from "../../language";

export const t = texts({
  title: ["Partie towarzyskie", "Friendly games"],
  open: ["Pozwalaj na partie towarzyskie", "Allow friendly games"],
  openHint: [
    "Dotyczy całego serwera. Po wyłączeniu nikt nie zacznie gry poza turniejem, także z botem, a trwające partie znikną z listy „Na żywo”.",
    "For the whole server. When it is off, nobody starts a game outside a tournament, even with a bot, and those under way leave “Live now”.",
  ],
  none: ["Nie trwa żadna partia towarzyska.", "No friendly game is under way."],
  unlisted: ["niewidoczna na liście", "not listed"],
  endAll: [(n: number) => `Zakończ te partie (${n})`, (n: number) => `End these games (${n})`],
  endAllHint: [
    "Nikt nie wygra, a grający dowiedzą się, że partie zakończył organizator. Mecze turniejów trwają dalej.",
    "Nobody wins, and the players are told that the organiser ended them. Tournaments' matches go on.",
  ],
});
