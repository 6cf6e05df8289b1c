import { texts } from "../../language";

export const t = texts({
  flood: [
    (n: number, since: string) => `Podejrzanie dużo zgłoszeń od ${since}: ${n}`,
    (n: number, since: string) => `Suspiciously many entries since ${since}: ${n}`,
  ],
  approvalOn: [
    "Nowe zgłoszenia czekają teraz na Twoją zgodę.",
    "New entries now wait for your approval.",
  ],
  review: ["Przejrzyj i usuń", "Review and remove"],
  dismiss: ["To nic złego", "It is fine"],
  waves: ["Fale zgłoszeń", "Waves of entries"],
  wavesHint: [
    "Te osoby zapisały się same, jedna po drugiej. Tak wygląda pełna sala, ale też czyjś żart. Odznacz prawdziwe osoby, a resztę usuń.",
    "These people entered themselves, one right after another. A full hall looks like that, and so does a prank. Untick the real people, and remove the rest.",
  ],
  others: ["Poza falami", "Outside the waves"],
  remove: [(n: number) => `Usuń zaznaczone (${n})`, (n: number) => `Remove the ticked (${n})`],
  approve: [
    (n: number) => `Przyjmij zaznaczone (${n})`,
    (n: number) => `Approve the ticked (${n})`,
  ],
  removed: [(n: number) => `Usunięte zgłoszenia: ${n}`, (n: number) => `Entries removed: ${n}`],
  stillOn: [
    "Nowe zgłoszenia nadal czekają na zgodę. Organizator zmieni to w Ustawieniach.",
    "New entries still wait for approval. The organiser can change that under Settings.",
  ],
  none: ["Nie ma już żadnej fali.", "No wave is left."],
});
