import { texts } from "../language";
import type { Failure } from "./requests";
import type { CommonRefusalCode } from "./wire";

export type RefusalTexts = Partial<Record<Failure, string>>;

/** One text for each refusal code of the protocol, except the codes that are one game's own. */
export const refusals = texts<Record<CommonRefusalCode | "unreachable", string>>({
  malformed: ["Serwer nie zrozumiał tego polecenia.", "The server did not understand that."],
  too_large: ["To za dużo danych naraz.", "That is too much data at once."],
  too_fast: ["Za szybko. Spróbuj za chwilę.", "Too fast. Try again in a moment."],
  too_many: ["Osiągnięto limit. Więcej się nie zmieści.", "The limit has been reached."],
  unsupported_version: [
    "To wymaga nowszej wersji Planszy.",
    "That needs a newer version of Plansza.",
  ],
  storage_unavailable: ["Serwer nie może teraz zapisywać.", "The server cannot save right now."],
  server_error: ["Błąd serwera. Nic się nie zmieniło.", "A server fault. Nothing has changed."],
  unreachable: [
    "Nie ma połączenia z serwerem. Spróbuj ponownie.",
    "The server cannot be reached. Try again.",
  ],
  not_found: ["Niczego tu nie ma. Sprawdź adres.", "There is no such thing. Check the address."],
  forbidden: ["Nie masz do tego uprawnień.", "You are not allowed to do that."],
  bad_name: ["To pole jest puste albo za długie.", "A name cannot be empty or too long."],
  damaged: [
    "Zapis tej gry lub turnieju jest uszkodzony. Powiedz organizatorowi.",
    "This game's or tournament's data is damaged. Tell the organiser.",
  ],
  friendly_closed: [
    "Organizator wyłączył partie towarzyskie.",
    "The organiser has closed friendly games.",
  ],
  room_full: ["Wszystkie miejsca są już zajęte.", "Every seat is taken."],
  colour_taken: ["Ten kolor jest już zajęty. Wybierz inny.", "That colour is taken. Pick another."],
  already_started: ["Gra już się zaczęła.", "The game has already started."],
  not_playing: ["Ta partia nie jest w toku.", "This game is not being played."],
  not_your_turn: ["To nie Twój ruch.", "It is not your turn."],
  stale: ["Sytuacja już się zmieniła.", "Things have moved on since then."],
  too_late: ["Czas minął przed tym ruchem.", "Time ran out before that move."],
  no_offer: ["Propozycja remisu już wygasła.", "The offer of a draw has lapsed."],
  already_offered: ["Remis można proponować raz na ruch.", "You can offer a draw once a move."],
  not_offered_here: ["W tej partii to niemożliwe.", "That is not possible in this game."],
  paused: ["Gra jest wstrzymana.", "The game is paused."],
  no_calls_left: [
    "W tej partii nie możesz już wezwać sędziego.",
    "You have no calls left in this game.",
  ],
  cannot_take_back: [
    "Nie ma ruchu do cofnięcia. Rzutu się nie cofa.",
    "There is no move to take back. A roll is never undone.",
  ],
  time_used: [
    "Ten czas jest już zużyty. Bez niego zegar byłby pusty.",
    "That time has been used. Without it the clock would be empty.",
  ],
  bad_card: [
    "Nie ma karty z takim kodem. Sprawdź go albo poproś o nową.",
    "No card has that code. Check it, or ask for a new one.",
  ],
  already_entered: ["Ktoś o tym imieniu już się zapisał.", "Somebody of that name has entered."],
  match_in_sight: ["Zaraz jest mecz w pucharze.", "A cup match is about to start."],
  on_the_list: ["Taka osoba już jest na liście.", "That name is on the list already."],
  result_reported: [
    "Druga osoba zgłosiła wynik. Zgłoś swój albo poproś sędziego.",
    "The other player has reported a result. Report yours, or ask the judge.",
  ],
  not_decided: ["Ten mecz nie ma jeszcze wyniku.", "That match has no result yet."],
  cannot_undo: [
    "Tego nie da się już cofnąć. Najpierw cofnij to, co stało się później.",
    "That can no longer be undone. First undo what came after it.",
  ],
  needs_judge: [
    "To było już kilka razy. Teraz poproś sędziego.",
    "That has been done several times. Ask the judge now.",
  ],
  bad_format: [
    "Ten system lub ta liczba rund nie pasuje do liczby zawodników.",
    "That format or number of rounds does not suit the number of players.",
  ],
  no_late_place: [
    "Nie ma już miejsca: trwa finał lub ostatnia runda, puchar jest pełny albo nie ma z kim zagrać.",
    "No place is left: the final or the last round has begun, the cup is full, or there is nobody to meet.",
  ],
  bad_file: [
    "Ten plik jest uszkodzony albo innego rodzaju.",
    "That file is damaged, or of another kind.",
  ],
  already_here: [
    "Ten turniej już jest na tym serwerze.",
    "That tournament is already on this server.",
  ],
  illegal_move: ["Taki ruch jest niedozwolony.", "That move is not allowed."],
  entries_closed: ["Zapisy są już zamknięte.", "Entries are closed."],
  too_few_players: [
    "Potrzeba co najmniej dwóch obecnych osób.",
    "At least two players must be present.",
  ],
  not_drawn: ["Pary nie są jeszcze wylosowane.", "The pairs have not been drawn yet."],
  already_drawn: ["Pary są już wylosowane.", "The pairs have already been drawn."],
  already_decided: ["To jest już rozstrzygnięte.", "That has already been decided."],
  nothing_to_move: ["Żadna para nie może się zmienić.", "No pair could change."],
  place_fixed: ["Tych miejsc nie można już zamienić.", "Those places can no longer be swapped."],
  reseed_pending: ["Trwa inna zmiana par.", "Another reseed is under way."],
  not_tied: ["Podium nie czeka na decyzję.", "The podium is not waiting for a decision."],
  device_in_use: [
    "Ta przeglądarka należy do sędziego lub gracza.",
    "This browser is a judge's or a player's.",
  ],
  table_busy: ["Ten stół nie jest teraz wolny.", "That table is not free now."],
  bad_invitation: ["To zaproszenie jest już nieważne.", "That invitation is no longer valid."],
});

/** `own` has a game's texts, or those of a form that can say more than the common ones. */
export function refusalText(code: Failure, own?: RefusalTexts): string {
  const common: RefusalTexts = refusals;
  return own?.[code] ?? common[code] ?? refusals.server_error;
}
