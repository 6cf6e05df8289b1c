import { englishCount, polishCount, texts } from "../language";

export const t = texts({
  enter: ["Zapisz się", "Enter"],
  save: ["Zapisz zmiany", "Save changes"],
  change: ["Zmień zgłoszenie", "Change my entry"],
  games: ["W co grasz?", "What will you play?"],
  tickOne: ["Zaznacz przynajmniej jedną grę.", "Tick at least one game."],
  nameIsFixed: [
    "Imię z listy organizatora może zmienić tylko sędzia.",
    "Only a judge can change a name on the organiser's list.",
  ],
  tooLate: [
    "Zapisy są zamknięte. Chcesz zagrać? Podejdź do sędziego.",
    "Entries are closed. To play, ask a judge.",
  ],
  escort: ["Otwieraj mój mecz automatycznie", "Open my match automatically"],
  notify: ["Powiadom mnie o meczu", "Notify me of my match"],
  willNotify: [
    "Powiadomimy Cię. Nie zamykaj tej karty.",
    "You will be notified. Keep this tab open.",
  ],
  cannotNotify: [
    "Przeglądarka blokuje powiadomienia. Zaglądaj do tej karty.",
    "The browser blocks notifications. Keep an eye on this tab.",
  ],
  withdraw: ["Wycofaj się", "Withdraw"],
  withdrawTitle: [
    (cup: string) => `${cup}: wycofać się z pucharu?`,
    (cup: string) => `Withdraw from ${cup}?`,
  ],
  withdrawWarning: [
    "Twoje pozostałe mecze zakończą się walkowerem. Tego nie można cofnąć.",
    "Your remaining matches become walkovers. This cannot be undone.",
  ],
  called: ["Twój mecz czeka!", "Your match is ready!"],
  summons: ["Czas na Twój mecz!", "Time for your match!"],
  toBoard: ["Idź do planszy", "Go to your board"],
  awaitDraw: ["Jesteś na liście. Czekaj na losowanie par.", "You are in. Wait for the draw."],
  playNow: [
    (name: string) => `Gra z Tobą teraz ${name}.`,
    (name: string) => `You play ${name} now.`,
  ],
  awaitRound: [
    (name: string) => `Zagra z Tobą ${name}. Czekaj, aż sędzia rozpocznie rundę.`,
    (name: string) => `You will play ${name}. Wait for the judge to start the round.`,
  ],
  awaitFree: [
    (name: string) => `Zagra z Tobą ${name}. Czekaj na wezwanie.`,
    (name: string) => `You will play ${name}. Wait to be called.`,
  ],
  awaitWinner: [
    (match: string) => `Zagrasz ze zwycięzcą meczu ${match}.`,
    (match: string) => `You will play the winner of match ${match}.`,
  ],
  awaitTable: [
    (name: string) => `Zagra z Tobą ${name}. Czekaj na wezwanie do stołu.`,
    (name: string) => `You will play ${name}. Wait to be called to a table.`,
  ],
  awaitBreak: [
    (name: string) => `Po przerwie zagra z Tobą ${name}.`,
    (name: string) => `You will play ${name} after the break.`,
  ],
  awaitApproval: ["Twoje zgłoszenie czeka na przyjęcie.", "Your entry is waiting for approval."],
  checkInFirst: ["Przed losowaniem potwierdź obecność.", "Check in before the draw."],
  checkIn: ["Jestem!", "I'm here"],
  notHere: ["brak obecności", "not here yet"],
  inNoCup: [
    "Nie grasz w żadnym pucharze. Jeśli chcesz dołączyć, podejdź do sędziego.",
    "You are in no cup. To join one, ask a judge.",
  ],
  age: ["Ile masz lat? (nieobowiązkowe)", "How old are you? (optional)"],
  giveAge: ["Zapisz", "Save"],
  ageHint: [
    (game: string) => `${game}: zaczyna młodsza osoba. Wiek widzą tylko sędziowie.`,
    (game: string) => `In ${game} the younger player starts. Only the judges see your age.`,
  ],
  haveCard: ["Mam kartę z kodem", "I have a card"],
  cardCode: ["Kod z karty", "The code on your card"],
  claim: ["To ja", "That's me"],
  goToTable: [
    (cup: string, n: number) => `${cup}: idź do stołu ${n}`,
    (cup: string, n: number) => `${cup}: go to table ${n}`,
  ],
  starts: [(name: string) => `Zaczyna ${name}.`, (name: string) => `${name} starts.`],
  youngestStarts: [
    (name: string) => `Zaczyna młodsza osoba: ${name}.`,
    (name: string) => `${name} is the younger, and starts.`,
  ],
  referee: ["Sędziuj na tym telefonie", "Referee on this phone"],
  whoWon: ["Kto wygrał?", "Who won?"],
  winnerIs: [(name: string) => `Wygrywa ${name}`, (name: string) => `${name} wins`],
  tie: ["Remis", "A draw"],
  tieReplayed: [
    "Po pierwszym remisie gra się jeszcze raz, a po drugim rozstrzyga losowanie.",
    "A first draw is replayed; after a second, a lot decides.",
  ],
  confirm: ["Potwierdź", "Confirm"],
  youReported: [
    (result: string) => `Zgłaszasz: „${result}”. Czekamy na drugą osobę.`,
    (result: string) => `You reported: ${result}. Waiting for the other player.`,
  ],
  theyReported: [
    (result: string) => `Druga osoba zgłasza: „${result}”. Zgłoś wynik i Ty.`,
    (result: string) => `The other player reported: ${result}. Report yours too.`,
  ],
  disputed: [
    "Zgłoszone wyniki się różnią. Rozstrzygnie sędzia.",
    "The reports differ. The judge will decide.",
  ],
  wholeRecord: ["Pokaż cały protokół", "Show the whole record"],
  latestRecord: ["Pokaż tylko najnowsze", "Show only the latest"],
  awaitFinal: ["Czekaj na pozostałe wyniki finału.", "Wait for the rest of the final."],
  out: [
    "To już koniec Twojej gry. Dziękujemy! Zostań i kibicuj.",
    "You are out. Thanks for playing! Stay and cheer.",
  ],
  placed: [
    (place: number): string =>
      place === 1 ? "Tytuł Mistrza gry jest Twój!" : `Zajmujesz ${"I".repeat(place)} miejsce!`,
    (place: number) =>
      ["You are the Champion!", "You came second!", "You came third!"][place - 1] ?? "",
  ],
  cups: ["Puchary", "Cups"],
  bracket: ["Drabinka", "Bracket"],
  asList: ["Pokaż jako listę", "Show as a list"],
  asTree: ["Pokaż jako drabinkę", "Show as a tree"],
  against: ["kontra", "against"],
  entriesClosed: ["Przed losowaniem", "Before the draw"],
  preliminary: ["Runda wstępna", "Preliminary round"],
  round: [(n: number) => `Runda ${n}`, (n: number) => `Round ${n}`],
  branch: [(letters: string) => `Gałąź ${letters}`, (letters: string) => `Branch ${letters}`],
  final: ["Finał", "Final"],
  finalReplay: [(n: number) => `Finał, powtórka ${n}`, (n: number) => `Final, replay ${n}`],
  match: [(n: number) => `Mecz ${n}`, (n: number) => `Match ${n}`],
  winnerOf: [(n: number) => `Zwycięzca meczu ${n}`, (n: number) => `Winner of match ${n}`],
  nobody: ["Nikt", "Nobody"],
  winner: ["zwycięstwo", "winner"],
  replay: ["powtórka", "replay"],
  wins: [
    (n: number) => polishCount(n, "zwycięstwo", "zwycięstwa", "zwycięstw"),
    (n: number) => englishCount(n, "win"),
  ],
  champion: ["Mistrz gry", "Champion"],
  place: [(n: number) => `${"I".repeat(n)} miejsce`, (n: number) => (n === 2 ? "Second" : "Third")],
  podium: ["Podium", "Podium"],
  tied: [
    "W finale każdy ma jedno zwycięstwo. Sędzia wybierze powtórkę albo losowanie.",
    "Each finalist has one win. The judge will choose a replay or a lot.",
  ],
  players: ["Lista zgłoszeń", "Players"],
  noPlayers: ["Nikogo jeszcze nie ma na liście.", "Nobody has entered yet."],
  table: [(n: number) => `Stół ${n}`, (n: number) => `Table ${n}`],
  game: [(n: number) => `partia ${n}`, (n: number) => `game ${n}`],
  replayOfGame: [
    (game: number, match: number) => `Powtórka: mecz ${match}, partia ${game}`,
    (game: number, match: number) => `Replay of game ${game} in match ${match}`,
  ],
  allGames: [(format: string) => `Partie (${format})`, (format: string) => `Games (${format})`],
  venueOnline: ["Na telefonach", "Online"],
  venueTable: ["Przy stołach", "At real tables"],
  onBreak: ["Przerwa", "Break"],
  startsAt: [(time: string) => `Start: ${time}`, (time: string) => `Starts ${time}`],
  voided: [
    (list: string) => `unieważnione mecze: ${list}`,
    (list: string) => `voided matches: ${list}`,
  ],
  record: ["Protokół", "Public record"],
  phrase: [
    (text: string) => `hasło z sali: „${text}”`,
    (text: string) => `phrase from the hall: “${text}”`,
  ],
  details: ["Szczegóły", "Details"],
  before: ["Przed", "Before"],
  after: ["Po", "After"],
  judge: ["Sędzia Główny", "Head judge"],
  console: ["Panel", "Console"],
});

export const cupStatuses = texts({
  entries: ["Trwają zapisy", "Taking entries"],
  running: ["W toku", "Under way"],
  tied: ["W toku", "Under way"],
  finished: ["Zakończony", "Finished"],
});

const remarks = texts({
  called: ["wezwanie", "called"],
  playing: ["na żywo", "live"],
  walkover: ["walkower", "walkover"],
  tie_break: ["remis w partii rozstrzygającej", "draw odds"],
  lot: ["losowanie", "by lot"],
  ruling: ["decyzja sędziego", "ruling"],
});

/** A match that waits, or that was simply played, needs no remark. */
export const matchStatuses = Object.assign(remarks, { pending: "", played: "" });

export const noteKinds = texts({
  draw: ["Wylosowano pary", "The pairs were drawn"],
  redraw: ["Ponownie wylosowano pary", "The pairs were drawn again"],
  swap: ["Zamieniono dwa miejsca", "Two places were swapped"],
  reseed_dropped: [
    "Pary bez zmian, bo mecz zdążył się zacząć",
    "No pair changed, because a match had just started",
  ],
  walkover: ["Walkower", "Walkover"],
  withdrawal: ["Wycofanie z pucharu", "Withdrawal"],
  draw_missed: ["Losowanie odwołane: za mało obecnych", "No draw: too few had checked in"],
  award: ["Przyznano zwycięstwo", "The match was awarded"],
  dispute: ["Rozstrzygnięto spór o wynik", "A disputed result was settled"],
  replay: ["Zarządzono powtórkę", "A replay was ordered"],
  correction: ["Poprawiono wynik, nowy zwycięzca", "The result was corrected, with a new winner"],
  venue: ["Zmieniono miejsce meczu", "The match was moved"],
  disqualification: ["Dyskwalifikacja", "Disqualification"],
  late_entry: ["Dopisano po losowaniu", "Late entry"],
  rename: ["Poprawiono imię", "A name was corrected"],
  new_card: ["Wydano nową kartę", "A new card was issued"],
  new_device: ["Użyto karty na innym telefonie", "A card was used on another phone"],
  break: ["Przerwa", "A break"],
  break_over: ["Koniec przerwy", "The break is over"],
  announcement: ["Ogłoszenie", "Announcement"],
  pause: ["Wstrzymano partię", "The game was paused"],
  resume: ["Wznowiono partię", "The game was resumed"],
  add_time: ["Dodano czas", "Time was added"],
  take_back: ["Cofnięto ruch", "A move was taken back"],
  match_lot: ["Mecz rozstrzygnięty losowaniem", "A lot decided the match"],
  final_replay: ["Finał będzie powtórzony", "The final will be replayed"],
  final_lot: ["Miejsca rozstrzygnięte losowaniem", "A lot decided the places"],
});

export const roles = texts({
  organiser: ["organizator", "organiser"],
  judge: ["Sędzia Główny", "head judge"],
  player: ["zawodnik", "player"],
  server: ["automatycznie", "automatic"],
});

export const reasons = texts({
  absent: ["nieobecność", "absence"],
  own_request: ["na prośbę zawodnika", "at the player's request"],
  conduct: ["niesportowe zachowanie", "conduct"],
  mistake: ["pomyłka", "a mistake"],
  technical: ["problem techniczny", "a technical problem"],
  fairness: ["równe szanse", "fairness"],
  schedule: ["plan dnia", "the day's schedule"],
  other: ["inny powód", "another reason"],
});
