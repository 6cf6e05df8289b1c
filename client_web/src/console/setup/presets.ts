/** The kinds of event that the new-tournament form can start from. Each game says which it is in. */
import { GAMES, playsOnline } from "../../games";
import type { PresetName } from "../../games/game";
import type { Command, ConfigureCommand, CupSetup, Rules } from "../../net/wire";
import { categoriesOf, SCHOOL_PODIUMS } from "../categories/divisions";
import { type FormatChoice, REGULATION, withFormat } from "../format/choice";
import { USUALLY_EXPECTED } from "../format/ExpectedField";
import { DEFAULT_TABLES, defaultSetup, type FilledSetup } from "./cupSetup";

interface Preset {
  format: FormatChoice;
  expected: number;
  /** It holds for the unticked games too, in case the organiser ticks one. */
  setup?: Partial<FilledSetup>;
  tables?: number;
  onDevices?: boolean;
  /** Whether rounds start without the judge's signal. */
  selfStarting?: boolean;
  /** A function, since podiums are named in the current language. */
  awards?(): Pick<ConfigureCommand, "podiums" | "teams">;
}

export const PRESETS: Record<PresetName, Preset> = {
  regulation: { format: REGULATION, expected: USUALLY_EXPECTED },
  schools: {
    format: { ...withFormat(REGULATION, "swiss", 7), points_for_win: 2 },
    expected: 80,
    setup: { venue: "table" },
    tables: 40,
    awards: () => ({ podiums: categoriesOf(SCHOOL_PODIUMS), teams: { by: "school" } }),
  },
  dayRoom: {
    format: withFormat(REGULATION, "swiss", 3),
    expected: 16,
    setup: { venue: "table" },
    onDevices: true,
    selfStarting: true,
  },
  club: { format: withFormat(REGULATION, "round_robin"), expected: 8, setup: { venue: "table" } },
  evening: { format: REGULATION, expected: 20, setup: { venue: "online", judged: false } },
};

/** The commands for what can be set only once the tournament exists. */
export function afterCreation(name: PresetName, cups: CupSetup[]): Command[] {
  const { awards, selfStarting } = PRESETS[name];
  // Cups that are divided already need no podiums by category.
  const divided = cups.some((cup) => cup.name) && { podiums: null };
  const commands: Command[] = awards ? [{ type: "configure", ...awards(), ...divided }] : [];
  for (const cup of selfStarting ? cups.keys() : []) {
    commands.push({ type: "set_pace", cup, waits_for_judge: false });
  }
  return commands;
}

/** The form's card for each game. */
export function choicesOf(name: PresetName) {
  const { format, setup, tables = DEFAULT_TABLES, onDevices = false } = PRESETS[name];
  return GAMES.map((game) => {
    const changes = game.presets?.[name];
    const rules = { ...game.defaults, ...changes } as Rules;
    const filled: FilledSetup = { ...defaultSetup(game), ...format, ...setup, rules };
    const online = playsOnline(game);
    return {
      included: changes !== undefined,
      tables,
      onDevices: onDevices && online,
      setup: online ? filled : { ...filled, venue: "table" as const },
    };
  });
}
