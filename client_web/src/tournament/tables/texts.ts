import { texts } from "../../language";

export const t = texts({
  starts: [(name: string) => `Zaczyna ${name}.`, (name: string) => `${name} starts.`],
  youngestStarts: [
    (name: string) => `Zaczyna młodsza osoba: ${name}.`,
    (name: string) => `${name} is the younger, and starts.`,
  ],
  winnerIs: [(name: string) => `Wygrywa ${name}`, (name: string) => `${name} wins`],
  tieRepeated: [
    "Po pierwszym remisie gra się jeszcze raz, a po drugim rozstrzyga losowanie.",
    "A first draw is replayed; after a second, a lot decides.",
  ],
  youReported: [
    (result: string) => `Zgłaszasz: „${result}”. Czekamy na drugą osobę.`,
    (result: string) => `You reported: ${result}. Waiting for the other player.`,
  ],
  theyReported: [
    (result: string) => `Druga osoba zgłasza: „${result}”. Zgłoś wynik i Ty.`,
    (result: string) => `The other player reported: ${result}. Report yours too.`,
  ],
  takeBack: ["Cofnij moje zgłoszenie", "Take my report back"],
  outOfTime: [
    "Skończył się czas na ruch. Rozstrzygnie sędzia.",
    "A turn ran out of time. The judge will decide.",
  ],
  disputed: [
    "Zgłoszone wyniki się różnią. Rozstrzygnie sędzia.",
    "The reports differ. The judge will decide.",
  ],
});
