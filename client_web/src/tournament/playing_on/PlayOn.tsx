import { useEffect } from "preact/hooks";
import { gameNamed } from "../../games";
import type { ExtraGameView, TournamentView } from "../../net/wire";
import { navigate } from "../../router";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { useAutoOpen } from "../calls/useAutoOpen";
import { extraGameOf, ownRoom, tableOf } from "../model/matches";
import { entryName, extraGameName } from "../model/names";
import { terms } from "../model/terms";
import { t } from "./texts";

const AUTO_OPEN_MS = 1500;

interface Props {
  tournament: TournamentView;
  entry: number;
  /** Whether they are out of all their cups, so that this is the main thing to do. */
  isOut: boolean;
}

/** A player's extra games: asking for one, waiting, and where to go. */
export function PlayOn({ tournament, entry, isOut }: Props) {
  const [run, busy] = useCommand(tournament.id);
  const { offered, waiting } = tournament.playing_on;
  const game = extraGameOf(tournament, entry);
  if (game) return <ExtraGame tournament={tournament} entry={entry} game={game} />;
  if (waiting.some((wish) => wish.entry === entry))
    return (
      <div class="play-on stack">
        <strong role="status">{t.searching}</strong>
        <Button disabled={busy} onClick={() => run({ type: "stop_waiting" })}>
          {t.stop}
        </Button>
      </div>
    );
  const ask = (games: string[]) => run({ type: "ask_to_play", games });
  return (
    <div class="play-on stack">
      <Button look={isOut ? "primary" : undefined} disabled={busy} onClick={() => ask([])}>
        {t.ask}
      </Button>
      {offered.length > 1 && (
        <div class="row">
          <small>{t.only}</small>
          {offered.map((each) => (
            <Button key={each} look="small" disabled={busy} onClick={() => ask([each])}>
              {gameNamed(each).words.name}
            </Button>
          ))}
        </div>
      )}
      {!isOut && <small>{t.hint}</small>}
    </div>
  );
}

function ExtraGame(props: Omit<Props, "isOut"> & { game: ExtraGameView }) {
  const { tournament, entry, game } = props;
  const [run, busy] = useCommand(tournament.id);
  const { number } = game;
  const [room, table] = [ownRoom(game, entry), tableOf(game)];
  useAutoOpen(room && `/r/${room}`, AUTO_OPEN_MS);
  useEffect(() => scrollTo(0, 0), [number]);
  const opponent = entryName(tournament, game.players.find((each) => each !== entry) ?? null);
  return (
    <div class="play-on stack">
      <p role="status">
        <strong>{table && !room ? t.goTo(table) : terms.extraGame}</strong>{" "}
        {t.against(extraGameName(tournament, game), opponent)}
      </p>
      {room && (
        <a class="button primary" href={`/r/${room}`}>
          {t.toBoard}
        </a>
      )}
      {game.table && (
        <>
          <Button disabled={busy} onClick={() => run({ type: "ask_to_play" })}>
            {t.doneAndMore}
          </Button>
          <Button disabled={busy} onClick={() => run({ type: "end_extra_game", number })}>
            {t.done}
          </Button>
        </>
      )}
    </div>
  );
}

/** Beside a game's result: asks, and goes to the page on which the player waits. */
export function AskAgain({ tournament }: { tournament: string }) {
  const [run, busy] = useCommand(tournament);
  const ask = async () => (await run({ type: "ask_to_play" })) && navigate(`/t/${tournament}`);
  return (
    <Button look="primary" disabled={busy} onClick={ask}>
      {t.ask}
    </Button>
  );
}
