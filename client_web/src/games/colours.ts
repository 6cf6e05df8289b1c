import { texts } from "../language";

const colours: Record<string, string> = texts({
  red: ["czerwone", "red"],
  blue: ["niebieskie", "blue"],
  green: ["zielone", "green"],
  yellow: ["żółte", "yellow"],
});

export function colourName(colour: string): string {
  return colours[colour] ?? colour;
}
