/** What the tournament has put on a table, and why it has taken that away. */
import type { RoomView, TournamentView } from "../net/wire";
import { t as room } from "../room/texts";
import { allMatches, currentCall, winnerOf } from "../tournament/model/matches";
import { entryName } from "../tournament/model/names";
import { t } from "./texts";

/** The room of the match or the extra game that is at that table. */
export function roomAt({ cups, playing_on }: TournamentView, table: number): string | undefined {
  const games = [...allMatches(cups).map(({ match }) => match), ...playing_on.games];
  return games.find(({ device, room }) => room && device?.table === table)?.room ?? undefined;
}

/** For a game that has left its table with no result of its own. */
export function whyGone(tournament: TournamentView, table: number, game: RoomView): string {
  const { origin, seats } = game;
  const match = tournament.cups[origin?.cup ?? -1]?.matches[origin?.match ?? -1];
  if (!match) {
    const wanted = seats.find(({ entry }) => currentCall(tournament, entry));
    if (wanted) return t.playerNeeded(wanted.name);
    const taken = allMatches(tournament.cups).some(
      ({ match }) => match.room && match.device?.table === table,
    );
    return taken ? t.tableNeeded : t.extraEnded;
  }
  if (match.room === game.id && match.device) return t.moved(match.device.table);
  if (!match.outcome) return t.calledOff;
  const winner = entryName(tournament, winnerOf(match));
  return winner ? `${t.settled} ${room.wins(winner)}.` : t.settled;
}
