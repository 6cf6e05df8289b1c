import { texts } from "../language";

export const t = texts({
  friendly: ["Partia towarzyska", "Friendly game"],
  emptySeat: ["Wolne miejsce", "Empty seat"],
  disconnected: ["brak połączenia", "disconnected"],
  ready: ["gotowość zgłoszona", "ready"],
  notReady: ["czekamy na gotowość", "not ready yet"],
  invite: ["Wyślij ten link drugiej osobie", "Send this link to your friend"],
  invited: [
    (name: string) => `${name} zaprasza do gry`,
    (name: string) => `${name} invites you to play`,
  ],
  sit: ["Dołącz do gry", "Join the game"],
  versus: [(name: string) => `Gra z Tobą ${name}`, (name: string) => `You play ${name}`],
  colour: ["Twój kolor", "Your colour"],
  age: ["Ile masz lat? (nieobowiązkowe)", "How old are you? (optional)"],
  ageHint: [
    "Zaczyna młodsza osoba. Nikt nie zobaczy Twojego wieku.",
    "The younger player starts. Nobody sees your age.",
  ],
  youngestFirst: [
    (name: string) => `Zaczyna młodsza osoba: ${name}.`,
    (name: string) => `The younger player starts: ${name}.`,
  ],
  sayReady: ["Gotowe, gram!", "I'm ready"],
  waitingFor: [(name: string) => `Czekamy na: ${name}`, (name: string) => `Waiting for ${name}`],
  timeToGetReady: ["Czas na zgłoszenie:", "Time to get ready:"],
  overdue: ["Czas minął. Sędzia już o tym wie.", "Time is up. The judge has been told."],
  abandon: ["Odwołaj partię", "Call the game off"],
  resign: ["Poddaj się", "Resign"],
  resignTitle: ["Poddać partię?", "Resign the game?"],
  resignWarning: ["Tego nie można cofnąć.", "This cannot be undone."],
  offerTie: ["Zaproponuj remis", "Offer a draw"],
  tieOffered: ["Remis zaproponowany", "Draw offered"],
  offers: [
    (name: string) => `${name} proponuje remis.`,
    (name: string) => `${name} offers a draw.`,
  ],
  accept: ["Zgoda", "Accept"],
  decline: ["Gram dalej", "Play on"],
  youWin: ["Wygrywasz!", "You win!"],
  wins: [(name: string) => `Wygrywa ${name}`, (name: string) => `${name} wins`],
  tie: ["Remis", "A draw"],
  noWinner: ["Bez rozstrzygnięcia", "No winner"],
  tieCountsFor: [
    (name: string) => `Mecz wygrywa ${name}.`,
    (name: string) => `The match goes to ${name}.`,
  ],
  cancelled: ["Partia odwołana", "The game was called off"],
  rematch: ["Rewanż", "Rematch"],
  rematchAsked: ["Czekamy na odpowiedź…", "Waiting for an answer…"],
  wantsRematch: [
    (name: string) => `${name} proponuje rewanż.`,
    (name: string) => `${name} wants a rematch.`,
  ],
  watchRematch: ["Oglądaj rewanż", "Watch the rematch"],
  newGame: ["Nowa gra", "New game"],
  toBracket: ["Wróć do turnieju", "Back to the tournament"],
  nextGame: ["Do następnej partii", "To your next game"],
  opensSoon: ["Mecz zaraz się otworzy.", "The match opens shortly."],
  stay: ["Zostań tutaj", "Stay here"],
  chance: ["szansa", "chance"],
  chanceToWin: ["Szansa na wygraną", "Chance of winning"],
  replay: ["Powtórka", "Replay"],
  replayAndReview: ["Powtórka i analiza", "Replay and review"],
  stepBack: ["Poprzednie ruchy", "Step back"],
  moves: ["Przebieg partii", "Moves"],
});

/** For a screen reader alone. */
export const spoken = texts({
  joined: [(name: string) => `${name} dołącza do gry.`, (name: string) => `${name} has joined.`],
  started: ["Partia się zaczyna.", "The game begins."],
  yourSide: [(side: string) => `Ty: ${side}.`, (side: string) => `You: ${side}.`],
  yourMove: ["Twoja kolej.", "Your move."],
  theirMove: [(name: string) => `Teraz ${name}.`, (name: string) => `${name} is next.`],
  takenBack: ["Ostatni ruch został cofnięty.", "The last move was taken back."],
  offerLapsed: ["Remis nie został przyjęty.", "The draw was not accepted."],
  gone: [
    (name: string) => `${name} traci połączenie.`,
    (name: string) => `${name} has lost the connection.`,
  ],
  back: [(name: string) => `${name} wraca do gry.`, (name: string) => `${name} is back.`],
  slow: ["Ruch jest jeszcze w drodze.", "The move is still on its way."],
  hurry: ["Zostało mało czasu!", "Time is short!"],
  position: ["Pozycja", "Position"],
});

export const endings: Record<string, string> = texts({
  resignation: ["Przez poddanie partii.", "By resignation."],
  time: ["Skończył się czas.", "Time ran out."],
  agreement: ["Za zgodą obu stron.", "By agreement."],
  no_show: ["Walkower: brak gotowości na czas.", "A walkover: not ready in time."],
  absence: ["Zbyt długa nieobecność.", "Absent for too long."],
  ruling: ["Rozstrzygnięcie w protokole turnieju.", "Settled in the tournament's record."],
});

const colours: Record<string, string> = texts({
  red: ["czerwone", "red"],
  blue: ["niebieskie", "blue"],
  green: ["zielone", "green"],
  yellow: ["żółte", "yellow"],
});

export function colourName(colour: string): string {
  return colours[colour] ?? colour;
}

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
  judge: ["Sędzia", "Judge"],
  writeToJudge: ["Prywatnie do sędziego", "Privately to the judge"],
  writeTo: [(name: string) => `Prywatnie do: ${name}`, (name: string) => `Privately to ${name}`],
  send: ["Wyślij", "Send"],
  toConsole: ["Wróć do panelu", "Back to the console"],
  pause: ["Wstrzymaj", "Pause"],
  resume: ["Wznów grę", "Resume"],
  addTime: ["Dodaj czas", "Add time"],
  forWhom: ["Komu", "For whom"],
  howMuch: ["Ile", "How much"],
  takeBack: ["Cofnij ostatni ruch", "Take the last move back"],
});
