import { useState } from "preact/hooks";
import { texts } from "../language";
import type { TournamentView } from "../net/wire";
import type { MatchProps } from "../tournament/model/matches";
import { allMatches } from "../tournament/model/matches";
import { pairName } from "../tournament/model/names";
import { terms } from "../tournament/model/terms";
import { RadioGroup } from "../ui/controls/fields";
import { RulingButton } from "./RulingButton";

const t = texts({
  move: ["Przenieś na inny tablet", "Move to another tablet"],
  fromPhones: ["Przenieś na tablet", "Move to a tablet"],
  where: ["Dokąd", "Where to"],
  spare: ["zapasowy", "a spare"],
  free: ["wolny", "free"],
  taken: ["para przy nim poczeka na inny stół", "the pair at it will wait for another table"],
  hint: [
    "Pozycja i zegary zostają. Partia ruszy, gdy gracze dotkną ekranu.",
    "The position and the clocks stay. The game goes on when the players touch the screen.",
  ],
  none: [
    "Na każdym działającym tablecie trwa partia. Poczekaj, aż któraś się skończy, albo dodaj tablet.",
    "Every working tablet has a game on it. Wait for one to end, or add a tablet.",
  ],
});

const BEST_FIRST = ["spare", "free", "taken"] as const;

/** The devices that could take a game now. */
function targets({ devices, cups, playing_on }: TournamentView, from: number | undefined) {
  const matches = allMatches(cups).map(({ match }) => match);
  const options = devices.flatMap(({ table, games, online }) => {
    const match = matches.find(({ device }) => device?.table === table);
    if (!online || table === from || match?.status === "playing") return [];
    const taken = match || playing_on.games.some(({ device }) => device?.table === table);
    return { table, state: taken ? "taken" : games.length ? "free" : "spare" } as const;
  });
  return options.sort((a, b) => BEST_FIRST.indexOf(a.state) - BEST_FIRST.indexOf(b.state));
}

/** Moves a game from a shared device, or from its players' phones, to a device. */
export function MoveToDevice({ tournament, cup, match }: MatchProps) {
  const [picked, pick] = useState<number>();
  if (!match.room || !tournament.devices.length) return null;
  const options = targets(tournament, match.device?.table);
  const table = (options.find((each) => each.table === picked) ?? options[0])?.table;
  const where = { cup: cup.id, match: match.id, attempt: match.attempt };
  return (
    <RulingButton
      stream={tournament.id}
      subject={pairName(tournament, cup, match)}
      action={match.device ? t.move : t.fromPhones}
      reason="technical"
      command={table ? { type: "move_to_device", ...where, table } : null}
    >
      {table ? (
        <RadioGroup
          label={t.where}
          value={table}
          options={options.map((each) => [each.table, terms.table(each.table), t[each.state]])}
          onChange={pick}
        />
      ) : (
        <p class="notice">{t.none}</p>
      )}
      <p class="muted">{t.hint}</p>
    </RulingButton>
  );
}
