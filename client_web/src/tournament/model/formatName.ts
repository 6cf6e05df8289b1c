import { englishCount, polishCount, texts } from "../../language";
import type { CupView } from "../../net/wire";

const t = texts({
  knockout: ["system pucharowy", "a knockout"],
  swiss: ["system szwajcarski", "Swiss"],
  round_robin: ["każdy z każdym", "a round robin"],
  rounds: [
    (n: number) => polishCount(n, "runda", "rundy", "rund"),
    (n: number) => englishCount(n, "round"),
  ],
});

export function roundCount(rounds: number): string {
  return t.rounds(rounds);
}

/** A format in the middle of a sentence, with its rounds where they are chosen. */
export function formatName({ format, rounds }: Pick<CupView, "format" | "rounds">): string {
  return rounds === null ? t[format] : `${t[format]}, ${t.rounds(rounds)}`;
}

const titles = texts({
  swiss: ["System szwajcarski", "Swiss"],
  round_robin: ["Każdy z każdym", "Round robin"],
});

/** A format among a cup's facts. Empty for the regulation's knockout, which is the default. */
export function formatTitle({ format }: CupView): string {
  return format === "knockout" ? "" : titles[format];
}
