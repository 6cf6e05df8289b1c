import type { CupView, TournamentView } from "../../net/wire";
import { common } from "../../ui/texts";
import { t as knockoutTerms } from "../knockout/texts";
import { entryNames } from "../model/names";
import { t } from "./texts";

const MOST_NAMED = 6;

/** Why a cup that has been played out has no podium yet. */
export function tiedText(tournament: TournamentView, { ties, can_play_off }: CupView): string {
  if (!ties.length) return knockoutTerms.tied;
  const names = ties.map((equals) =>
    equals.length > MOST_NAMED ? common.people(equals.length) : entryNames(tournament, equals),
  );
  return `${t.equals(names.join("; "))} ${can_play_off ? t.playOffOrLot : t.onlyLot}`;
}
