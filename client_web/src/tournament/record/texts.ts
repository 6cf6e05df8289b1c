import { texts } from "../../language";

export const t = texts({
  wholeRecord: ["Pokaż cały protokół", "Show the whole record"],
  latestRecord: ["Pokaż tylko najnowsze", "Show only the latest"],
  voided: [
    (list: string) => `unieważnione mecze: ${list}`,
    (list: string) => `voided matches: ${list}`,
  ],
  wins: [(name: string) => `wygrywa ${name}`, (name: string) => `${name} wins`],
  tie: ["remis", "a draw"],
  noWinner: ["bez zwycięzcy", "no winner"],
  undid: [(line: string) => `Cofnięto: „${line}”`, (line: string) => `Undone: “${line}”`],
  redid: [(line: string) => `Przywrócono: „${line}”`, (line: string) => `Restored: “${line}”`],
  takesBack: [(kind: string) => `cofnięto: ${kind}`, (kind: string) => `undone: ${kind}`],
  undone: ["cofnięte", "undone"],
  record: ["Protokół", "Public record"],
  phrase: [
    (text: string) => `hasło z sali: „${text}”`,
    (text: string) => `phrase from the hall: “${text}”`,
  ],
  details: ["Szczegóły", "Details"],
  before: ["Przed", "Before"],
  after: ["Po", "After"],
});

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
  round_started: ["Rozpoczęto rundę", "The round was started"],
  result: ["Wpisano wynik", "The result was entered"],
  time_out: ["Przekroczony czas", "Time ran out"],
  play_on: ["Decyzją sędziego gra toczy się dalej", "The judge ruled that play goes on"],
  reinstatement: ["Powrót do pucharu", "Back in the cup"],
  undo: ["Cofnięto wynik", "The result was undone"],
});

export const roles = texts({
  organiser: ["organizator", "organiser"],
  judge: ["Sędzia Główny", "head judge"],
  player: ["zawodnik", "player"],
  referee: ["sędzia stolikowy", "referee"],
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
