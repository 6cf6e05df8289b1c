import { texts } from "../../language";

export const t = texts({
  nearlyFull: [
    (percent: number) => `Pamięć serwera (Redis) jest zajęta w ${percent}%.`,
    (percent: number) => `The server's memory (Redis) is ${percent}% full.`,
  ],
  willStop: ["Gdy się zapełni, gry staną.", "When it fills up, games will stop."],
  full: ["Pamięć serwera (Redis) jest pełna.", "The server's memory (Redis) is full."],
  hasStopped: [
    "Gry i zegary stoją, ale nic nie przepadło.",
    "Games and clocks have stopped, but nothing is lost.",
  ],
  makeRoom: [
    "Zapisz dawne turnieje do plików i usuń je albo poproś administratora o więcej pamięci.",
    "Save old tournaments to files and delete them, or ask whoever runs the server for more memory.",
  ],
  tournament: [
    (name: string) => `Zapis turnieju „${name}” jest uszkodzony.`,
    (name: string) => `The data of the tournament “${name}” is damaged.`,
  ],
  tournamentAdvice: [
    "Najlepiej przywróć kopię zapasową. Możesz też zapisać do pliku to, co ocalało, usunąć turniej i wczytać ten plik. Turniej cofnie się wtedy do chwili sprzed uszkodzonego miejsca.",
    "It is best to restore a backup. Or save what is left to a file, delete the tournament, and import that file. It then goes back to just before the damaged place.",
  ],
  room: [
    (name: string) => `Zapis partii ${name} jest uszkodzony.`,
    (name: string) => `The data of the game ${name} is damaged.`,
  ],
  roomAdvice: [
    "Nie da się jej otworzyć. Inne partie i zapisane wyniki są bezpieczne.",
    "It cannot be opened. Other games, and results already recorded, are safe.",
  ],
  ruleOnIt: [
    "Jeśli ten mecz jeszcze trwał, zarządź powtórkę albo wpisz wynik.",
    "If its match was not over, have it played again, or give its result.",
  ],
  other: [
    "Zapis kolejki do gry albo ustawień serwera jest uszkodzony.",
    "The data of a queue for games, or of the server's settings, is damaged.",
  ],
  otherAdvice: [
    "Usuń go, a powstanie od nowa. Turnieje i partie są bezpieczne.",
    "Delete it, and it begins afresh. Tournaments and games are safe.",
  ],
  where: [
    (stream: string, event: number) => `Uszkodzone miejsce: ${stream}, zdarzenie ${event}`,
    (stream: string, event: number) => `The damaged place: ${stream}, event ${event}`,
  ],
  saveTheRest: ["Zapisz to, co ocalało", "Save what is left"],
  deleteTournament: ["Usuń turniej", "Delete the tournament"],
  deletionHint: [
    "Turniej, jego partie i dane osób znikną z serwera na zawsze, także z jego kopii zapasowych.",
    "The tournament, its games and its people's data leave this server for good, and its backups too.",
  ],
  deleteWord: ["usuń", "delete"],
  typeToDelete: [
    (word: string) => `Wpisz „${word}”, aby potwierdzić`,
    (word: string) => `Type “${word}” to confirm`,
  ],
  deleteData: ["Usuń ten zapis", "Delete this data"],
  forGood: ["Ten zapis zniknie z serwera na zawsze.", "This data leaves the server for good."],
  exportedInPart: [
    "Plik jest niepełny, bo część danych jest uszkodzona. Resztę da się z niego wczytać.",
    "The file is incomplete, because some data is damaged. The rest can be imported from it.",
  ],
  importedInPart: [
    "Ten plik był niepełny. Sprawdź wyniki i trwające mecze.",
    "That file was incomplete. Check the results and the matches in play.",
  ],
});
