import { texts } from "../language";

export const t = texts({
  headline: ["Siadaj do gry.", "Take a seat."],
  lead: [
    "Turnieje i partie towarzyskie prosto z telefonu. Bez konta i bez instalowania.",
    "Tournaments and friendly games, straight from your phone. No account, nothing to install.",
  ],
  code: ["Kod turnieju", "Tournament code"],
  open: ["Wejdź", "Open"],
  wrongCode: ["Nie ma turnieju z takim kodem.", "No tournament has that code."],
  otherTournament: ["Mam kod innego turnieju", "I have another tournament's code"],
  resume: ["Wróć do gry", "Carry on"],
  play: ["Zagraj", "Play"],
  tournaments: ["Turnieje", "Tournaments"],
  live: ["Na żywo", "Live now"],
  allLive: ["Wszystkie partie", "All live games"],
  noLive: ["W tej chwili nikt nie gra.", "Nobody is playing right now."],
  console: ["Panel organizatora", "Organiser's console"],
  usualRules: ["Przywróć zwykłe zasady", "Back to the usual rules"],
  options: ["Zmień zasady", "Change the rules"],
  playNow: ["Graj teraz", "Play now"],
  playNowHint: ["z losowo dobraną osobą", "against someone drawn at random"],
  playFriend: ["Zaproś do gry", "Play a friend"],
  playFriendHint: ["dostaniesz link do wysłania", "you get a link to send"],
  listed: [
    "Pokaż partię z zaproszenia na liście „Na żywo”",
    "Show a game with a friend under “Live now”",
  ],
  seeking: ["Szukamy drugiej osoby…", "Looking for an opponent…"],
  seekingHint: [
    "Partia zacznie się, gdy ktoś wybierze te same zasady.",
    "The game opens as soon as somebody picks the same rules.",
  ],
  found: ["Masz z kim grać!", "An opponent is here!"],
  bot: [(level: string) => `Bot: ${level}`, (level: string) => `Bot: ${level}`],
  practise: ["Poćwicz z botem", "Practise against a bot"],
  nobodyYet: ["Na razie nikogo nie ma. Zagrasz z botem?", "Nobody is here yet. Play a bot?"],
  openFile: [
    (format: string) => `Obejrzyj partie z pliku ${format}`,
    (format: string) => `Replay games from a ${format} file`,
  ],
  stopSeeking: ["Przestań szukać", "Stop looking"],
});
