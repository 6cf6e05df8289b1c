/** Who gets which diploma. */
import type { Cup, Person, Tournament } from "../../net/protocol";
import { drawnInto } from "../../tournament/model/cups";

export const TAKING_PART = 0;

export interface Award {
  person: Person;
  /** 1 to 3, or TAKING_PART. */
  place: number;
  cups: Cup[];
}

export function podiumAwards({ cups }: Tournament, people: Person[]): Award[] {
  return cups.flatMap((cup) =>
    cup.podium.flatMap((entry, n) => {
      const person = people.find(({ id }) => id === entry);
      return person ? { person, place: n + 1, cups: [cup] } : [];
    }),
  );
}

/** One for each person on no podium. A disqualification strikes out only its own cup. */
export function takingPartAwards({ cups, entries }: Tournament, people: Person[]): Award[] {
  const placed = new Set(cups.flatMap(({ podium }) => podium));
  const fields = cups.map(drawnInto);
  return people.flatMap((person) => {
    const struck = entries[person.id]?.disqualified ?? [];
    const played = cups.filter(({ id }, n) => fields[n]?.has(person.id) && !struck.includes(id));
    return played.length && !placed.has(person.id)
      ? { person, place: TAKING_PART, cups: played }
      : [];
  });
}
