import { texts } from "../../language";
import { NumberField, Tick } from "../../ui/fields";
import type { Game, RulesText } from "../game";

interface Rules {
  game: string;
  choose_seconds: number | null;
  warning_seconds: number;
}

const DEFAULTS = { game: "jenga", choose_seconds: 180, warning_seconds: 10 };

const t = texts({
  name: ["Jenga", "Jenga"],
  tagline: ["Przy prawdziwej wieży", "At a real tower"],
  timer: ["Limit czasu na wybór klocka", "Limit the time to choose a block"],
  choose: ["Sekund na wybór", "Seconds to choose"],
  warning: ["Sekund po ostrzeżeniu", "Seconds after the warning"],
  summary: [
    (time: string) => `${time} na wybór klocka`,
    (time: string) => `${time} to choose a block`,
  ],
  noTimer: ["Bez limitu czasu", "No time limit"],
  aim: ["Cel gry", "The aim"],
  fall: [
    "Wieża ma 54 klocki na 18 piętrach. Przegrywa osoba, w której ruchu wieża się zawali. Zaczyna młodsza osoba; gdy wiek jest równy albo nieznany, rozstrzyga losowanie.",
    "The tower has 54 blocks on 18 levels. The player in whose turn it falls loses. The younger player starts; equal or unknown ages go to a lot.",
  ],
  moves: ["Ruch", "A turn"],
  take: [
    "Wyjmij jeden klocek spod najwyższego pełnego piętra i połóż go na szczycie. Nowe piętro zaczyna się dopiero, gdy poprzednie ma trzy klocki.",
    "Take one block from below the highest complete level, and lay it on top. A new level begins only when the last has three blocks.",
  ],
  hand: [
    "Używaj jednej ręki naraz. Wolno wstawać i obchodzić wieżę.",
    "Use one hand at a time. You may stand up and walk round the tower.",
  ],
  trying: [
    "Wolno próbować różnych klocków, ale każdy trzeba wsunąć z powrotem. Klocek wysunięty do połowy jest wybrany i nie można go już zmienić.",
    "You may try any block, but must push it back before touching another. A block that is half-way out is chosen for good.",
  ],
  others: [
    "Jeśli wypadną też inne klocki, a wieża stoi, gra toczy się dalej.",
    "If other blocks fall and the tower stands, play goes on.",
  ],
  time: ["Czas", "Time"],
  limit: [
    (time: string, seconds: number) =>
      `Na wybór klocka jest ${time}. Potem pada głośne ostrzeżenie i zostaje ${seconds} s na ruch. Kto go nie wykona, przegrywa; potwierdza to sędzia.`,
    (time: string, seconds: number) =>
      `You have ${time} to choose a block. Then a warning is given aloud, and ${seconds} s remain. A player who has not moved by then loses, once the judge confirms it.`,
  ],
});

function duration(seconds: number): string {
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}

function rulesText({ choose_seconds, warning_seconds }: Rules): RulesText {
  const time = choose_seconds
    ? t.limit(duration(choose_seconds), warning_seconds)
    : `${t.noTimer}.`;
  return [
    [t.aim, [t.fall]],
    [t.moves, [t.take, t.hand, t.trying, t.others]],
    [t.time, [time]],
  ];
}

function RulesForm({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }) {
  const set = (changes: Partial<Rules>) => onChange({ ...rules, ...changes });
  return (
    <>
      <Tick
        label={t.timer}
        checked={rules.choose_seconds !== null}
        onChange={(on) => set({ choose_seconds: on ? DEFAULTS.choose_seconds : null })}
      />
      {rules.choose_seconds !== null && (
        <div class="row">
          <NumberField
            label={t.choose}
            min={1}
            max={3600}
            value={rules.choose_seconds}
            onChange={(choose_seconds) => set({ choose_seconds })}
          />
          <NumberField
            label={t.warning}
            min={1}
            max={600}
            value={rules.warning_seconds}
            onChange={(warning_seconds) => set({ warning_seconds })}
          />
        </div>
      )}
    </>
  );
}

function Emblem() {
  return (
    <svg class="emblem" viewBox="0 0 200 200" aria-hidden="true" style={{ background: "#f0dcb6" }}>
      <g stroke="#6d472b" stroke-width="4" stroke-linejoin="round">
        <path fill="#d9a566" d="M46 150h108v28H46zM46 94h108v28H46zM56 38h108v28H56z" />
        <path
          fill="#a3714a"
          d="M46 122h36v28H46zM118 122h36v28h-36zM46 66h36v28H46zM82 66h36v28H82z"
        />
        <path fill="#b0431d" d="M136 66h36v28h-36z" />
      </g>
    </svg>
  );
}

export const jenga: Game<Rules> = {
  id: "jenga",
  words: t,
  defaults: DEFAULTS,
  Emblem,
  RulesForm,
  summary: ({ choose_seconds }) =>
    choose_seconds ? t.summary(duration(choose_seconds)) : t.noTimer,
  rulesText,
  canTie: false,
  refereed: true,
  asksAge: true,
};
