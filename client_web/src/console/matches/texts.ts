import { texts } from "../../language";

export const t = texts({
  publicPage: ["Strona turnieju", "Public page"],
  phonesAndTablets: ["Telefony i tablety", "Phones and tablets"],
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
  waits: ["Rundy czekają na mój sygnał", "Rounds wait for my start"],
  reseeding: ["Trwa zmiana par…", "Reseeding…"],
  watch: ["Oglądaj partię", "Watch the game"],
  orCode: [
    (host: string) => `Albo otwórz ${host} i wpisz kod`,
    (host: string) => `Or open ${host} and type the code`,
  ],
  markStarted: ["Oznacz jako rozpoczęty", "Mark as started"],
  blocked: [
    (match: number, names: string) => `Mecz ${match} czeka. Teraz w innym meczu: ${names}.`,
    (match: number, names: string) => `Match ${match} waits. In another match now: ${names}.`,
  ],
  tables: ["Stoły", "Tables"],
  ownTable: [
    "Grasz w tym meczu, więc wynik tylko zgłaszasz, jak każdy zawodnik.",
    "You play in this match, so you only report its result, like any player.",
  ],
  manyResults: ["Wpisz wiele wyników", "Enter many results"],
  manyResultsHint: [
    "Przy każdym stole wskaż zwycięzcę albo remis, a potem zapisz wszystko naraz.",
    "Choose each table's winner, or a draw, and then save them all at once.",
  ],
  keysHint: [
    "Z klawiatury: 1 to wygrana osoby z lewej, 2 z prawej, X to remis, a strzałki zmieniają stół.",
    "By keyboard: 1 if the left player won, 2 if the right, X for a draw; the arrows change table.",
  ],
  savedResults: [(n: number) => `Zapisano wyniki: ${n}`, (n: number) => `Results saved: ${n}`],
  saveResults: [(n: number) => `Zapisz wyniki: ${n}`, (n: number) => `Save results: ${n}`],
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
