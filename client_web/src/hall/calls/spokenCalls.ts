/** What the hall's voice says next. It has no queue, so it never says a call that has lapsed. */
import { texts } from "../../language";
import type { CupView, MatchView, TournamentView } from "../../net/wire";
import { whyPlayedAgain } from "../../tournament/calls/playedAgain";
import { type CupMatch, playersOf, tableOf } from "../../tournament/model/matches";
import { cupName, entryName } from "../../tournament/model/names";
import { t as hallTexts } from "../texts";

/** About a minute of speech. More calls than this are announced together. */
const MOST_WAITING = 12;

// A Polish voice reads a number before a full stop as an ordinal, so a table's never ends a sentence.
const t = texts({
  table: [(n: number) => `Stół numer ${n}`, (n: number) => `Table ${n}`],
  phones: ["Na telefonach", "On phones"],
  and: ["oraz", "and"],
  group: [(group: string) => `klasa ${group}`, (group: string) => `class ${group}`],
  atTables: [
    "Nowe pary są gotowe. Znajdźcie swoje nazwisko i stół na ekranie.",
    "The new pairs are ready. Find your name and your table on the screen.",
  ],
  onPhones: [
    "Nowe pary są gotowe. Spójrzcie na swoje telefony.",
    "The new pairs are ready. Look at your phones.",
  ],
});

export interface Call {
  /** Changes with anything that the players would have to be told anew. */
  key: string;
  cup: CupView;
  /** None for an extra game. */
  match?: MatchView;
  table: number | undefined;
  players: number[];
}

export interface Saying {
  text: string;
  /** Of the calls that it announces. */
  keys: string[];
}

/** The matches that wait for their players, and then the extra games at tables. */
export function openCalls(tournament: TournamentView, matches: CupMatch[]): Call[] {
  const called = matches.flatMap(({ cup, match }) => {
    const [table, players] = [tableOf(match), playersOf(match)];
    const key = [cup.id, match.id, match.attempt, table, players].join(" ");
    return match.status === "called" ? { key, cup, match, table, players } : [];
  });
  const extra = tournament.playing_on.games.flatMap((game) => {
    const { number, players } = game;
    const [cup, table] = [tournament.cups[game.cup], tableOf(game)];
    return cup && table ? { key: `extra ${number}`, cup, table, players } : [];
  });
  return [...called, ...extra].filter(({ cup }) => !cup.on_break);
}

/** Without "(2)" and symbols, which a voice reads out, or capitals, which it spells. */
function spokenName(name: string): string {
  const words = name
    .replace(/ \(\d+\)/g, "")
    .replace(/, (\d+) ?(\p{L}?)$/u, (_, grade, letter) => `, ${t.group(`${grade} ${letter}`)}`)
    .replace(/[^\p{L}\p{M}\p{N},'’-]+/gu, " ")
    .replace(/(\p{Lu})(\p{Lu}{2,})/gu, (_, first, rest) => first + rest.toLowerCase())
    .replaceAll(" ,", ",");
  return words.trim() || name;
}

/** The names come last: the table's number makes the hall listen. */
function sentence(tournament: TournamentView, { cup, match, table, players }: Call): string {
  const where = table ? t.table(table) : t.phones;
  const names = players.map((entry) => spokenName(entryName(tournament, entry)));
  const again = match && whyPlayedAgain(tournament, { cup, match }) ? `${hallTexts.again}. ` : "";
  return `${again}${where}, ${cupName({ ...cup, name: "" })}: ${names.join(` ${t.and} `)}.`;
}

/** Of a crowd of calls, those on phones are summed up first. */
export function nextSaying(tournament: TournamentView, unsaid: Call[]): Saying | undefined {
  const [first] = unsaid;
  if (!first) return undefined;
  if (unsaid.length <= MOST_WAITING)
    return { text: sentence(tournament, first), keys: [first.key] };
  const atTables = unsaid.flatMap(({ key, table }) => (table ? key : []));
  return atTables.length > MOST_WAITING
    ? { text: t.atTables, keys: atTables }
    : { text: t.onPhones, keys: unsaid.flatMap(({ key, table }) => (table ? [] : key)) };
}
