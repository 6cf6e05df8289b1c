import { englishCount, polishCount, texts } from "../../language";
import type { CheckersPdnProblem } from "../../net/wire";

export const t = texts({
  title: ["Partie z pliku PDN", "Games from a PDN file"],
  lead: [
    "PDN to zapis partii warcabów, którego używają programy i serwisy warcabowe. Plik nie zostaje na serwerze.",
    "PDN is how checkers programs and sites write games down. The server does not keep your file.",
  ],
  pick: ["Wybierz plik", "Choose a file"],
  pickAnother: ["Wybierz inny plik", "Choose another file"],
  byFile: ["Taka jak w pliku", "As the file says"],
  reading: ["Czytamy plik…", "Reading the file…"],
  badFile: [
    "Nie udało się odczytać z tego pliku żadnej partii. Plansza czyta warcaby rosyjskie, klasyczne, angielskie i stupolowe.",
    "No game could be read from this file. Plansza reads Russian, Brazilian, English and international checkers.",
  ],
  games: [
    (n: number) => polishCount(n, "partia", "partie", "partii"),
    (n: number) => englishCount(n, "game"),
  ],
  bad: [(n: number) => `w tym ${n} z błędem`, (n: number) => `${n} with a problem`],
  onlyBad: ["Pokaż tylko partie z błędem", "Show only the games with a problem"],
  search: ["Szukaj: nazwisko, turniej lub numer", "Search by name, event or number"],
  nothing: ["Żadna partia nie pasuje.", "No game matches."],
  more: [(n: number) => `Pokaż więcej (${n})`, (n: number) => `Show more (${n})`],
  game: [(n: number) => `Partia ${n}`, (n: number) => `Game ${n}`],
  moves: [
    (n: number) => polishCount(n, "ruch", "ruchy", "ruchów"),
    (n: number) => englishCount(n, "move"),
  ],
  atMove: [(n: number) => `ruch ${n}`, (n: number) => `move ${n}`],
  white: ["Białe", "White"],
  black: ["Czarne", "Black"],
});

export const causes = texts<Record<CheckersPdnProblem["cause"], string>>({
  illegal_move: ["Ten ruch jest niezgodny z zasadami.", "The rules do not allow that move."],
  ambiguous_move: ["Ten zapis pasuje do kilku ruchów.", "That could mean more than one move."],
  unreadable: ["Nie da się odczytać tego zapisu.", "That cannot be read."],
  bad_setup: ["Pozycja początkowa jest błędna.", "The starting position is not valid."],
  other_board: [
    "To inna odmiana warcabów albo inna plansza.",
    "That is another kind of draughts, or another board.",
  ],
  too_long: ["Ta partia jest za długa.", "The game is too long."],
});
