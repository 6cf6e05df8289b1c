import { texts } from "../language";

export const t = texts({
  next: ["Dalej", "Next"],
  spare: [
    "Stół zapasowy. Sędzia użyje go w razie potrzeby.",
    "A spare table. The judge will use it if need be.",
  ],
  onBreak: ["Trwa przerwa.", "It is a break."],
  beforeDraw: ["Czekamy na losowanie par.", "Waiting for the draw."],
  nextRound: ["Czekamy na następną rundę.", "Waiting for the next round."],
  nextPair: ["Czekamy na następną parę.", "Waiting for the next pair."],
  over: ["To już koniec. Dziękujemy za grę!", "That is all. Thank you for playing!"],
  howToFree: [
    "Żeby użyć tego urządzenia do czegoś innego, sędzia odłącza stół w panelu.",
    "To use this device for something else, a judge disconnects the table in the console.",
  ],
  moved: [
    (table: number) => `Sędzia przeniósł tę partię. Idźcie do stołu ${table}.`,
    (table: number) => `The judge has moved this game. Go to table ${table}.`,
  ],
  settled: ["Ten mecz rozstrzygnął sędzia.", "The judge has settled this match."],
  calledOff: [
    "Ta partia została odwołana. Poczekajcie na nowe wezwanie.",
    "This game was called off. Wait until you are called again.",
  ],
  tableNeeded: [
    "Koniec partii dodatkowej: ten stół jest potrzebny do meczu.",
    "The extra game has ended: a cup match needs this table.",
  ],
  playerNeeded: [
    (name: string) => `Koniec partii dodatkowej: ${name} ma teraz mecz.`,
    (name: string) => `The extra game has ended: ${name} has a cup match now.`,
  ],
  extraEnded: ["Koniec partii dodatkowej.", "The extra game has ended."],
  playExtra: [
    (game: string) => `Zagrajcie dodatkowo: ${game}`,
    (game: string) => `Play an extra game: ${game}`,
  ],
  whoPlays: ["Kto gra? Naciśnijcie swoje imiona.", "Who plays? Both of you, press your names."],
  endExtra: ["Zakończ", "End the game"],
  endExtraTitle: ["Zakończyć partię dodatkową?", "End the extra game?"],
  notATable: ["To urządzenie nie jest stołem", "This device is not a table"],
  askJudge: [
    "Sędzia znajdzie kod dla stołów w panelu turnieju.",
    "A judge will find the code for tables in the tournament's console.",
  ],
  badCode: ["Ten kod jest błędny albo już nieważny", "That code is wrong, or is no longer valid"],
  revoked: ["Sędzia odłączył ten stół", "The judge has disconnected this table"],
  deleted: ["Tego turnieju już nie ma", "This tournament no longer exists"],
  leave: ["Wyjdź na stronę główną", "Leave for the home page"],
  inUse: [
    "Ta przeglądarka należy do sędziego lub gracza",
    "This browser is a judge's or a player's",
  ],
  inUseHint: [
    "Ze stołu korzystają dzieci, więc nie może on otwierać panelu ani niczyich danych. Użyj innego urządzenia albo wyczyść to.",
    "Children use a table, so it must not open the console or anybody's data. Use another device, or clear this one.",
  ],
  forget: ["Wyczyść i zrób z niej stół", "Clear it and make it a table"],
  forgetTitle: ["Wyczyścić tę przeglądarkę?", "Clear this browser?"],
  forgetHint: [
    "Zapomni klucz do panelu, uprawnienia sędziego, zapisane na niej osoby i swoje partie. W turnieju nic nie ginie: do panelu wraca się jego linkiem, a do zapisu kartą, na innym urządzeniu.",
    "It forgets the console's key, its judge's rights, the people entered on it and its games. The tournament loses nothing: on another device, the console's link and the cards still work.",
  ],
});
