import { useState } from "preact/hooks";
import { gameNamed } from "../games";
import { byName } from "../language";
import type { TournamentView } from "../net/wire";
import { allMatches, isUnderWay, playersOf } from "../tournament/model/matches";
import { useCommand } from "../ui/commands/useCommand";
import { Button } from "../ui/controls/Button";
import { Dialog } from "../ui/controls/Dialog";
import { useTimeout } from "../ui/hooks/useTimeout";
import { t } from "./texts";

/** A list that somebody has walked away from must not hide the table's number for long. */
const DESERTED_MS = 60_000;

interface Props {
  tournament: TournamentView;
  game: string;
}

/** Those who are here and have no game. One at a wooden table may just be unreported. */
function freePlayers({ entries, cups, playing_on }: TournamentView) {
  const busy = new Set([
    ...allMatches(cups).flatMap(({ match }) => (isUnderWay(match) ? playersOf(match) : [])),
    ...playing_on.games.flatMap(({ room, players }) => (room ? players : [])),
  ]);
  return entries
    .map((entry, id) => ({ ...entry, id }))
    .filter(
      ({ id, name, present, disqualified }) =>
        name && present && !disqualified.length && !busy.has(id),
    )
    .sort(byName);
}

/** Lets two children start an extra game at a free table. */
export function ExtraGame(props: Props) {
  const [open, setOpen] = useState(false);
  if (freePlayers(props.tournament).length < 2) return null;
  return (
    <>
      <Button look="primary" onClick={() => setOpen(true)}>
        {t.playExtra(gameNamed(props.game).words.name)}
      </Button>
      {open && <Names {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Names({ tournament, game, onClose }: Props & { onClose(): void }) {
  const [run, busy] = useCommand(tournament.id);
  const [pressed, setPressed] = useState<number>();
  const free = freePlayers(tournament);
  const first = free.find(({ id }) => id === pressed)?.id;
  useTimeout(DESERTED_MS, pressed ?? -1, onClose);

  async function press(entry: number) {
    if (first === undefined) return setPressed(entry);
    if (entry !== first) await run({ type: "play_here", players: [first, entry], game });
    setPressed(undefined);
  }

  return (
    <Dialog title={t.whoPlays} onClose={onClose}>
      <div class="free-players">
        {free.map(({ id, name }) => (
          <Button
            key={id}
            look={id === first ? "primary" : undefined}
            aria-pressed={id === first}
            disabled={busy}
            onClick={() => press(id)}
          >
            {name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
