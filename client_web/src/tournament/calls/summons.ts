import type { ExtraGameView, MatchView, TournamentView } from "../../net/wire";
import { currentCall, extraGameOf, ownRoom, tableOf } from "../model/matches";
import { cupName, extraGameName, extraPairName, pairName } from "../model/names";
import { terms } from "../model/terms";
import { whyPlayedAgain } from "./playedAgain";
import { t } from "./texts";

/** Where a player is wanted now: for a cup's match, or else for an extra game. */
export interface Summons {
  /** Differs for each call. */
  key: string;
  /** The board's page, or the tournament's for a real table. */
  page: string;
  detail: string;
  started: boolean;
}

export function summonsOf(tournament: TournamentView, entry: number | null): Summons | undefined {
  const page = (room: string | null) => (room ? `/r/${room}` : `/t/${tournament.id}`);
  const joined = (...facts: unknown[]) => facts.filter(Boolean).join(" · ");
  const table = (game: MatchView | ExtraGameView) => {
    const number = !ownRoom(game, entry) && tableOf(game);
    return number && terms.table(number);
  };
  const call = currentCall(tournament, entry);
  if (call) {
    const { cup, match } = call;
    const again = whyPlayedAgain(tournament, call) && t.again;
    return {
      key: [cup.id, match.id, match.attempt].join(),
      page: page(ownRoom(match, entry)),
      detail: joined(cupName(cup), pairName(tournament, cup, match), table(match), again),
      started: match.status === "playing",
    };
  }
  const game = extraGameOf(tournament, entry);
  if (!game) return undefined;
  const [name, pair] = [extraGameName(tournament, game), extraPairName(tournament, game)];
  return {
    key: `${game.number}`,
    page: page(ownRoom(game, entry)),
    detail: joined(terms.extraGame, name, pair, table(game)),
    started: false,
  };
}
