import { useState } from "preact/hooks";
import { byName } from "../../language";
import type { Desk, ExtraGameView, TournamentView } from "../../net/wire";
import { allMatches, isUnderWay, playersOf, tableOf } from "../../tournament/model/matches";
import { entryName, extraGameName, extraPairName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Select } from "../../ui/controls/fields";
import { t } from "./texts";

/** The games outside the cups, and the way to ask for one for somebody with no phone. */
export function ExtraGames({ tournament, desk }: { tournament: TournamentView; desk: Desk }) {
  const [isOpen, open] = useState(false);
  const { offered, waiting, games } = tournament.playing_on;
  if (!offered.length && !games.length) return null;
  return (
    <details open={isOpen} onToggle={(event) => open(event.currentTarget.open)}>
      <summary>
        {t.title} <small>({t.counts(games.length, waiting.length)})</small>
      </summary>
      {isOpen && (
        <div class="stack">
          <p class="muted">{t.hint}</p>
          <Waiting tournament={tournament} desk={desk} />
          <div class="tables">
            {games.map((game) => (
              <Game key={game.number} tournament={tournament} game={game} />
            ))}
          </div>
        </div>
      )}
    </details>
  );
}

function Waiting({ tournament, desk }: { tournament: TournamentView; desk: Desk }) {
  const [run] = useCommand(tournament.id);
  const { waiting, games } = tournament.playing_on;
  const busy = new Set([
    ...allMatches(tournament.cups).flatMap(({ match }) =>
      isUnderWay(match) ? playersOf(match) : [],
    ),
    ...games.flatMap(({ players }) => players),
    ...waiting.map(({ entry }) => entry),
  ]);
  const free = desk.people.filter(
    ({ id, present, approved }) => present && approved && !busy.has(id),
  );
  return (
    <>
      <Select<number | null>
        label={t.who}
        value={null}
        options={[
          [null, t.choose],
          ...free.sort(byName).map(({ id, name }) => [id, name] as const),
        ]}
        onChange={(entry) => entry !== null && run({ type: "ask_to_play", entry })}
      />
      {waiting.length > 0 && (
        <div class="row">
          <strong>{t.waiting}</strong>
          {waiting.map(({ entry }) => (
            <Button
              key={entry}
              look="small"
              aria-label={`${entryName(tournament, entry)}: ${t.stopWaiting}`}
              onClick={() => run({ type: "stop_waiting", entry })}
            >
              {entryName(tournament, entry)} ×
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

function Game({ tournament, game }: { tournament: TournamentView; game: ExtraGameView }) {
  const [run, busy] = useCommand(tournament.id);
  const { number, table, players } = game;
  const [pair, seatedAt] = [extraPairName(tournament, game), tableOf(game)];
  const again = () => Promise.all(players.map((entry) => run({ type: "ask_to_play", entry })));
  return (
    <div class="card stack">
      <h3>
        {seatedAt ? terms.table(seatedAt) : terms.venueOnline}{" "}
        <small>{extraGameName(tournament, game)}</small>
      </h3>
      <p>{pair}</p>
      {table ? (
        <>
          <Button disabled={busy} onClick={again}>
            {t.again}
          </Button>
          <Button disabled={busy} onClick={() => run({ type: "end_extra_game", number })}>
            {t.end}
          </Button>
        </>
      ) : (
        <ConfirmButton
          stream={tournament.id}
          action={t.stop}
          subject={pair}
          look="small"
          command={{ type: "end_extra_game", number }}
        />
      )}
    </div>
  );
}
