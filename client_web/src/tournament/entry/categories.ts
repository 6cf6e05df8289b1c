/** Which question tells a game's categories apart. The server sorts by its answer. */
import type { CupView, Own } from "../../net/wire";
import type { Offer } from "./offers";

/** What a player has said of themselves. An empty class is none of those on offer. */
export interface Facts {
  group: string | null;
  year: number | null;
}

/** The one fact that tells a game's categories apart. Null if the player has to choose. */
export function sortedBy({ cups }: Offer): keyof Facts | null {
  const needs = new Set(cups.flatMap(factsNeeded));
  return cups.length > 1 && needs.size === 1 ? ([...needs][0] ?? null) : null;
}

function factsNeeded({ name, takes }: CupView): (keyof Facts | null)[] {
  if (!takes) return name ? [null] : [];
  return [
    ...(takes.classes.length ? (["group"] as const) : []),
    ...(takes.born_from || takes.born_to ? (["year"] as const) : []),
    ...Object.keys(takes.details).map(() => null),
  ];
}

/** The classes that these games' cups name, in order. */
export function classesOf(offers: Offer[]): string[] {
  const classes = offers.flatMap(({ cups }) => cups).flatMap(({ takes }) => takes?.classes ?? []);
  return [...new Set(classes)].sort((a, b) => a.localeCompare(b, "pl", { numeric: true }));
}

function takesAnswer({ takes }: CupView, answer: string | number): boolean {
  if (!takes) return false;
  if (typeof answer === "string") {
    return takes.classes.includes(answer) || takes.classes.includes(`${parseInt(answer, 10)}`);
  }
  const { born_from: first, born_to: last } = takes;
  return Boolean(first || last) && (first ?? answer) <= answer && answer <= (last ?? answer);
}

type Step =
  | { step: "settled"; cup: CupView | undefined }
  | { step: "sort" }
  | { step: "answer"; fact: keyof Facts }
  | { step: "choose"; cup: CupView | undefined };

/**
 * How a player gets their cup in one game. They choose it themselves when no cup or several name
 * their answer, as the server could only guess. An answer that stays keeps a judge's choice.
 */
export function stepFor(offer: Offer, facts: Facts, own: Own | null): Step {
  if (offer.cups.length === 1) return { step: "settled", cup: offer.open[0] };
  const fact = sortedBy(offer);
  const answer = fact && facts[fact];
  const cup = !fact || answer === own?.[fact] ? offer.now : undefined;
  if (answer && offer.cups.filter((each) => takesAnswer(each, answer)).length === 1) {
    return cup ? { step: "settled", cup } : { step: "sort" };
  }
  const unanswered = fact && answer === null && !cup && own?.can_rename !== false;
  return unanswered ? { step: "answer", fact } : { step: "choose", cup };
}
