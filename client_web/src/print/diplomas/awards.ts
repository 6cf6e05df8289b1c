/** Who gets which diploma. */

import { gameId } from "../../games";
import type { CupView, Person, Ranked, TournamentView } from "../../net/wire";
import { drawnCups, drawnInto, podiumOf } from "../../tournament/model/cups";
import { withOtherGames } from "../../tournament/model/games";
import { cupName } from "../../tournament/model/names";
import { standingsOf } from "../../tournament/model/standings";
import { rankName } from "../../tournament/model/terms";
import { teamTables } from "../../tournament/standings/texts";
import { teamTableIsFinal } from "../../tournament/standings/words";
import { t } from "./texts";

export const TAKING_PART = 0;
const PODIUM = 3;

export interface Award {
  key: string;
  holder: string;
  /** A place, or TAKING_PART. */
  rank: number;
  shared?: boolean;
  /** Whether first place makes them the Champion, as only a whole cup's does. */
  ofCup?: boolean;
  /** What it was won in. */
  subject: string;
  cups: CupView[];
}

/** For a field of some size, the lowest place below the podium that a diploma names. */
export const LOWEST = {
  everyPlace: () => Infinity,
  upperHalf: (field: number) => Math.ceil(field / 2),
  noPlace: () => 0,
};
type Lowest = (field: number) => number;

const isShared = (rank: number, all: { rank: number | null }[]) =>
  all.filter((each) => each.rank === rank).length > 1;

export function onPodium({ rank }: Award): boolean {
  return rank !== TAKING_PART && rank <= PODIUM;
}

/** Every diploma: the podiums first, then the teams, then the rest in the order of `people`. */
export function awardsOf(tournament: TournamentView, people: Person[], lowest: Lowest): Award[] {
  const names = new Map(people.map(({ id, plain_name }) => [id, plain_name]));
  const podiums = drawnCups(tournament).flatMap((cup) => [
    { cup, category: "", places: podiumOf(cup) },
    ...tournament.awards.podiums.flatMap(({ cup: id, name, places }) =>
      id === cup.id ? { cup, category: name, places } : [],
    ),
  ]);
  const best = podiums.flatMap(({ cup, category, places }) =>
    places.flatMap(({ entry, rank }: Ranked) => {
      const holder = names.get(entry);
      if (holder === undefined) return [];
      const subject = category ? `${cupName(cup)} · ${t.category(category)}` : cupName(cup);
      const [key, shared] = [`${cup.id} ${entry} ${category}`, isShared(rank, places)];
      return { key, holder, rank, shared, ofCup: !category, subject, cups: [cup] };
    }),
  );
  const honoured = new Set(podiums.flatMap(({ places }) => places.map(({ entry }) => entry)));
  const rest = belowThePodium(tournament, lowest, honoured);
  return [...best, ...teamAwards(tournament, lowest), ...people.flatMap(rest)];
}

function teamAwards(tournament: TournamentView, lowest: Lowest): Award[] {
  const { by } = tournament.teams;
  const { teams } = tournament.awards;
  if (!by || !teamTableIsFinal(tournament)) return [];
  return teams
    .filter(({ rank }) => rank <= Math.max(PODIUM, lowest(teams.length)))
    .map(({ name, rank, points }) => ({
      key: `team ${name}`,
      holder: by === "group" && /^\d/.test(name) ? t.schoolClass(name) : name,
      rank,
      shared: isShared(rank, teams),
      subject: `${teamTables[by]} · ${t.teamPoints(points)}`,
      cups: drawnCups(tournament),
    }));
}

/**
 * A person's one diploma for all their lower places, headed by the best. With none to name it is for
 * taking part, unless they are `honoured` already. A disqualification strikes out only its own cup.
 */
function belowThePodium(tournament: TournamentView, lowest: Lowest, honoured: Set<number>) {
  const fields = drawnCups(tournament).map((cup) => ({
    cup,
    drawn: drawnInto(cup),
    rows: cup.status === "finished" ? standingsOf(cup).filter(({ rank }) => rank !== null) : [],
  }));
  return ({ id, plain_name }: Person): Award[] => {
    const common = { key: `${id}`, holder: plain_name };
    const places = fields.flatMap(({ cup, rows }) => {
      const rank = rows.find(({ entry }) => entry === id)?.rank ?? 0;
      const named = rank > PODIUM && rank <= lowest(rows.length);
      return named ? { cup, rank, shared: isShared(rank, rows) } : [];
    });
    const [best] = places.sort((a, b) => a.rank - b.rank);
    if (best) {
      const each = places.map(({ cup, rank }) =>
        places.length > 1 ? `${cupName(cup)} – ${rankName(rank)}` : cupName(cup),
      );
      const cups = places.map(({ cup }) => cup);
      return [{ ...common, rank: best.rank, shared: best.shared, subject: each.join(" · "), cups }];
    }
    const disqualified = tournament.entries[id]?.disqualified ?? [];
    const cups = fields.flatMap(({ cup, drawn }) =>
      drawn.has(id) && !disqualified.includes(cup.id) ? cup : [],
    );
    if (!cups.length || honoured.has(id)) return [];
    const subject = gamesOf(cups).map(({ words }) => words.name);
    return [{ ...common, rank: TAKING_PART, subject: subject.join(" · "), cups }];
  };
}

export function gamesOf(cups: CupView[]) {
  return withOtherGames(cups).filter(({ id }) => cups.some(({ rules }) => gameId(rules) === id));
}
