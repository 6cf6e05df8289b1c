import { texts } from "../../language";

export const t = texts({
  publicPage: ["Strona turnieju", "Public page"],
  joinHere: ["Zapisy i wyniki", "Entries and results"],

  draw: ["Losuj pary", "Draw the pairs"],
  drawHint: [
    "Losowanie zamyka zapisy. Spóźnione osoby można potem dopisać, a pary zmienić.",
    "The draw closes entries. You can still add a late arrival, or reseed.",
  ],
  drawOthers: ["Losuj też w pozostałych pucharach", "Draw the other cups too"],
  unusedCards: [
    (n: number) => `Nieużyte karty: ${n}. Aby grać na telefonie, trzeba zeskanować swoją kartę.`,
    (n: number) => `Cards not used yet: ${n}. To play on a phone, each person scans their card.`,
  ],
  start: [(round: string) => `Rozpocznij: ${round}`, (round: string) => `Start: ${round}`],
  waits: ["Rundy czekają na mój sygnał", "Rounds wait for my start"],
  reseeding: ["Trwa zmiana par…", "Reseeding…"],
  watch: ["Oglądaj partię", "Watch the game"],
  orCode: [
    (host: string) => `Albo otwórz ${host} i wpisz kod`,
    (host: string) => `Or open ${host} and type the code`,
  ],
  markStarted: ["Oznacz jako rozpoczęty", "Mark as started"],
  startEarly: [
    "Poprzednia runda jeszcze trwa. Gotowe pary dostaną wezwanie od razu.",
    "The round before is still under way. Pairs that are known will be called at once.",
  ],
  blocked: [
    (match: number, names: string) => `Mecz ${match} czeka. Teraz w innym meczu: ${names}.`,
    (match: number, names: string) => `Match ${match} waits. In another match now: ${names}.`,
  ],
  tables: ["Stoły", "Tables"],
  ownTable: [
    "Grasz w tym meczu, więc wynik tylko zgłaszasz, jak każdy zawodnik.",
    "You play in this match, so you only report its result, like any player.",
  ],
  more: ["Więcej", "More"],
  tooFew: [
    "Do losowania potrzeba co najmniej dwóch obecnych osób.",
    "The draw needs at least two people who are present.",
  ],
  notCheckedIn: [
    (n: number) => `Bez potwierdzonej obecności: ${n}`,
    (n: number) => `Not checked in: ${n}`,
  ],
  leftOut: [
    "W przeciwnym razie losowanie pominie te osoby.",
    "Otherwise the draw leaves them out.",
  ],
  allPresent: ["Te osoby są na sali", "They are all here"],
});
