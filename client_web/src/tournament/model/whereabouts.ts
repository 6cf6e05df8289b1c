/** "Find your name": everybody who is still playing, in alphabetical order, with where they are due. */
import { gameId } from "../../games";
import { byName, texts } from "../../language";
import type { CupView, MatchView, TournamentView } from "../../net/wire";
import { drawnCups } from "./cups";
import { isUnderWay, playersOf, tableOf } from "./matches";
import { cupName, entryName, extraGameName } from "./names";

export const t = texts({
  title: ["Znajdź swoje nazwisko", "Find your name"],
  called: ["na telefonie", "on phone"],
  against: [(name: string) => `kontra ${name}`, (name: string) => `vs ${name}`],
  waits: ["czeka", "waits"],
  bye: ["wolny los", "bye"],
});

/** Of a person's cups, the one that comes first here is shown. */
const STATES = ["called", "waits", "bye"] as const;

export interface Whereabouts {
  entry: number;
  /** As it is filed: "Nowak Anna". */
  name: string;
  state: (typeof STATES)[number];
  table: number | undefined;
  /** Empty if there is only one. */
  game: string;
  /** Empty until they are known. */
  opponent: string;
}

/** The surname is the last word, short of a class or a number: "Anna Nowak (2), 4a". */
function surnameFirst(name: string): string {
  return name.replace(/^([^,(]+) (\p{L}[^ ,(]*)/u, "$2 $1");
}

/** Each entry's match under way, or else their earliest unfinished one. */
function nextMatches(unfinished: MatchView[]): Map<number, MatchView> {
  const urgency = (match: MatchView) => (isUnderWay(match) ? -1 : match.round);
  const latestFirst = [...unfinished].sort((a, b) => urgency(b) - urgency(a));
  return new Map(latestFirst.flatMap((match) => playersOf(match).map((n) => [n, match] as const)));
}

/** Who has no match in a round, and has not lost the right to one. */
export function byesIn(cup: CupView, round: number): number[] {
  if (cup.format !== "knockout")
    return cup.scores
      .filter(({ card }) => card.some((l) => l.round === round && ["bye", "rest"].includes(l.kind)))
      .map(({ entry }) => entry);
  const playing = new Set(cup.matches.filter((m) => m.round === round).flatMap(playersOf));
  const drawnLater = cup.matches
    .filter((match) => match.round > round)
    .flatMap(({ sides }) => sides.filter(({ feeder }) => feeder === null))
    .flatMap(({ entry }) => entry ?? []);
  return [...new Set(drawnLater)].filter((entry) => !playing.has(entry));
}

function inCup(tournament: TournamentView, cup: CupView) {
  const unfinished = cup.matches.filter(({ status }) => status !== "finished");
  const next = nextMatches(unfinished);
  const byes = new Set(byesIn(cup, Math.min(...unfinished.map(({ round }) => round))));
  // A Swiss round is paired only when the one before it has ended.
  const paired = Math.max(...cup.matches.map(({ round }) => round));
  const allPlayOn = cup.format === "swiss" && paired < (cup.round_count ?? 0);
  return tournament.entries.flatMap(({ cups, left }, entry) => {
    const match = next.get(entry);
    const stays = cups.includes(cup.id) && !left.includes(cup.id);
    if (!stays || !(match || allPlayOn || byes.has(entry))) return [];
    const state = match && isUnderWay(match) ? "called" : byes.has(entry) ? "bye" : "waits";
    return { entry, cup, state, match: state === "bye" ? undefined : match } as const;
  });
}

export function whereabouts(tournament: TournamentView): Whereabouts[] {
  const cups = drawnCups(tournament);
  const manyGames = new Set(cups.map(({ rules }) => gameId(rules))).size > 1;
  const rank = ({ state, match }: ReturnType<typeof inCup>[number]) =>
    2 * STATES.indexOf(state) + (match && playersOf(match).length === 2 ? 0 : 1);
  const all = cups
    .flatMap((cup) => (cup.status === "finished" ? [] : inCup(tournament, cup)))
    .sort((a, b) => rank(b) - rank(a));
  const row = (entry: number, players: number[]) => {
    const name = entryName(tournament, entry);
    return {
      entry,
      // A short name has no surname to look for.
      name: tournament.short_names ? name : surnameFirst(name),
      opponent: entryName(tournament, players.find((other) => other !== entry) ?? null),
    };
  };
  const inCups = all.map(({ entry, cup, state, match }) => ({
    ...row(entry, match ? playersOf(match) : []),
    state,
    table: match && tableOf(match),
    game: manyGames ? cupName({ ...cup, name: "" }) : "",
  }));
  const playingOn = extraGamesAtTables(tournament).flatMap((game) =>
    game.players.map((entry) => ({
      ...row(entry, game.players),
      state: "called" as const,
      table: tableOf(game),
      game: extraGameName(tournament, game),
    })),
  );
  const rows: Whereabouts[] = [...inCups, ...playingOn];
  return [...new Map(rows.map((each) => [each.entry, each])).values()].sort(byName);
}

/** The extra games that are listed, as their players may have no phone to say where to go. */
export function extraGamesAtTables({ playing_on }: TournamentView) {
  return playing_on.games.filter(tableOf);
}
