/** Who gets which diploma. */

import type { CupView, Person, TournamentView } from "../../net/wire";
import { drawnInto, podiumOf } from "../../tournament/model/cups";

export const TAKING_PART = 0;

export interface Award {
  person: Person;
  /** 1 to 3, or TAKING_PART. */
  rank: number;
  cups: CupView[];
}

export function podiumAwards({ cups }: TournamentView, people: Person[]): Award[] {
  return cups.flatMap((cup) =>
    podiumOf(cup).flatMap(({ entry, rank }) => {
      const person = people.find(({ id }) => id === entry);
      return person ? { person, rank, cups: [cup] } : [];
    }),
  );
}

/** One for each person on no podium. A disqualification strikes out only its own cup. */
export function takingPartAwards({ cups, entries }: TournamentView, people: Person[]): Award[] {
  const onPodium = new Set(cups.flatMap(({ podium }) => podium));
  const drawnByCup = cups.map(drawnInto);
  return people.flatMap((person) => {
    const disqualified = entries[person.id]?.disqualified ?? [];
    const played = cups.filter(
      ({ id }, n) => drawnByCup[n]?.has(person.id) && !disqualified.includes(id),
    );
    return played.length && !onPodium.has(person.id)
      ? { person, rank: TAKING_PART, cups: played }
      : [];
  });
}
