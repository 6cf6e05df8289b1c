import type { PresetName } from "../../games/game";
import { texts } from "../../language";
import { RadioGroup } from "../../ui/controls/fields";
import { MoreOptions } from "../../ui/controls/MoreOptions";
import { PRESETS } from "./presets";

const t = texts({
  other: ["Inny rodzaj turnieju", "Another kind of event"],
  kind: ["Od czego zacząć? Wszystko można zmienić.", "Where to start? All can be changed."],
  regulation: ["Według regulaminu", "By the regulation"],
  regulationHint: ["Trzy gry, przegrany odpada.", "Three games, as knockouts."],
  schools: ["Zawody międzyszkolne", "Schools' championship"],
  schoolsHint: [
    "Podia według klas i płci, tabela szkół.",
    "Podiums by class and sex, and a school table.",
  ],
  dayRoom: ["Świetlica", "Day-room"],
  dayRoomHint: [
    "Krótkie partie na tabletach. Rundy ruszają same.",
    "Short games on tablets. Rounds start by themselves.",
  ],
  club: ["Klub", "Club"],
  clubHint: ["Kilka osób przy prawdziwych planszach.", "A few people at real boards."],
  evening: ["Wieczór przez internet", "An evening online"],
  eveningHint: ["Z domów, o umówionej godzinie.", "From home, at an agreed time."],
});

const NAMES = Object.keys(PRESETS) as PresetName[];

export function PresetField(props: { value: PresetName; onChange(name: PresetName): void }) {
  const options = NAMES.map((name) => [name, t[name], t[`${name}Hint`]] as const);
  return (
    <MoreOptions label={t.other}>
      <RadioGroup label={t.kind} options={options} {...props} />
    </MoreOptions>
  );
}
