/** The tournament's parts, put into words. */
import { gameNamed } from "../games";
import { language } from "../language";
import type { Cup, Match, Note, Side, Tournament } from "../net/protocol";
import { noteKinds, reasons, roles, t } from "./texts";

export function cupName(cup: Cup): string {
  const game = gameNamed(cup.rules.game).words.name;
  return cup.name ? `${game}: ${cup.name}` : game;
}

export function roundName(cup: Cup, round: number): string {
  const final = cup.matches.find(({ stage }) => stage === "final")?.round ?? Infinity;
  if (round > final) return t.finalReplay(round - final);
  return round === final ? t.final : round === 0 ? t.preliminary : t.round(round);
}

export function entryName(tournament: Tournament, entry: number): string {
  return tournament.entries[entry]?.name ?? "";
}

/** A place as it stood: its player, or the match that it was waiting for. */
export function placeName(tournament: Tournament, { entry, feeder }: Side): string {
  return entry === null ? t.winnerOf((feeder ?? 0) + 1) : entryName(tournament, entry);
}

export function sideName(tournament: Tournament, cup: Cup, side: Side): string {
  const vacant = side.entry === null && cup.matches[side.feeder ?? -1]?.status === "finished";
  return vacant ? t.nobody : placeName(tournament, side);
}

export function pairName(tournament: Tournament, cup: Cup, match: Match): string {
  return match.sides.map((side) => sideName(tournament, cup, side)).join(" – ");
}

export function noteText(tournament: Tournament, note: Note): string {
  const cup = tournament.cups[note.cup ?? -1];
  const lotted = note.kind === "match_lot" || note.kind === "final_lot";
  const entries = lotted ? (note.lot?.order ?? []) : note.entries;
  const where = [
    cup && cupName(cup),
    cup && note.round !== null && roundName(cup, note.round),
    note.match !== null && t.match(note.match + 1),
  ];
  const venue = note.text === "online" ? t.venueOnline : t.venueTable;
  const what = [
    ...entries.map((entry) => entryName(tournament, entry)),
    note.seconds !== null && `${note.seconds} s`,
    note.kind === "venue" ? venue.toLowerCase() : note.text,
    note.voided.length > 0 && t.voided(note.voided.map((match) => match + 1).join(", ")),
  ];
  const [place, details] = [where.filter(Boolean).join(" · "), what.filter(Boolean).join(", ")];
  const kind = noteKinds[note.kind];
  // Polish goes on in lower case after a colon.
  const told = place && language.value === "pl" ? kind.toLowerCase() : kind;
  return `${place && `${place}: `}${told}${details && ` – ${details}`}`;
}

/** Who made a ruling, why, and with what phrase from the hall. */
export function bylineOf({ signature: { role, name, reason }, lot }: Note): string {
  const facts = [
    name ? `${name} (${roles[role]})` : roles[role],
    reason && reasons[reason],
    lot?.phrase && t.phrase(lot.phrase),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** A card's code in threes, as it is printed. */
export function spacedCode(code: string): string {
  return code.replace(/(...)(?=.)/g, "$1-");
}
