import { useState } from "preact/hooks";
import type { CheckersPdnSummary } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { Checkbox, TextField } from "../../ui/controls/fields";
import { Icon } from "../../ui/Icon";
import { occasion, players, problemText } from "./pdnGame";
import { t } from "./texts";

const PAGE = 50;
const SEARCH_FROM = 10;
const PROBLEMS_ON_TOP = 3;

function matches(game: CheckersPdnSummary, words: string): boolean {
  const text = `${game.white} ${game.black} ${game.event} ${game.date}`.toLowerCase();
  return String(game.number) === words || words.split(/\s+/).every((word) => text.includes(word));
}

interface Props {
  name: string;
  games: CheckersPdnSummary[];
  /** The game that is being fetched. */
  awaited: number | null;
  onPick(number: number): void;
}

export function GameList({ name, games, awaited, onPick }: Props) {
  const [search, setSearch] = useState("");
  const [onlyBad, setOnlyBad] = useState(false);
  const [most, setMost] = useState(PAGE);
  const bad = games.filter(({ problem }) => problem);
  const found = (onlyBad ? bad : games).filter((game) =>
    matches(game, search.trim().toLowerCase()),
  );
  return (
    <section class="stack">
      <h2>{name}</h2>
      <p role="status">
        {t.games(games.length)}
        {bad.length > 0 && `, ${t.bad(bad.length)}`}
      </p>
      {bad.length > 0 && games.length >= SEARCH_FROM && (
        <ul class="notice">
          {bad.slice(0, PROBLEMS_ON_TOP).map((game) => (
            <li key={game.number}>{problemText(game)}</li>
          ))}
          {bad.length > PROBLEMS_ON_TOP && <li>…</li>}
        </ul>
      )}
      {games.length >= SEARCH_FROM && (
        <TextField label={t.search} value={search} onChange={setSearch} />
      )}
      {bad.length > 0 && games.length >= SEARCH_FROM && (
        <Checkbox label={t.onlyBad} checked={onlyBad} onChange={setOnlyBad} />
      )}
      {!found.length && <p class="empty">{t.nothing}</p>}
      <ol class="file-games">
        {found.slice(0, most).map((game) => (
          <li key={game.number}>
            <Row game={game} awaited={awaited === game.number} onPick={onPick} />
          </li>
        ))}
      </ol>
      {found.length > most && (
        <Button onClick={() => setMost(most + 4 * PAGE)}>{t.more(found.length - most)}</Button>
      )}
    </section>
  );
}

function Row({
  game,
  awaited,
  onPick,
}: {
  game: CheckersPdnSummary;
  awaited: boolean;
  onPick(n: number): void;
}) {
  const facts = [...occasion(game), !game.problem && t.moves(Math.ceil(game.plies / 2))];
  const body = (
    <>
      <b>{game.number}</b>
      <span>
        <strong>{players(game)}</strong>
        <small>{facts.filter(Boolean).join(" · ")}</small>
        {game.problem && <em>{problemText(game)}</em>}
      </span>
    </>
  );
  // A bad game opens as far as it could be followed.
  if (game.problem && !game.plies) return <div class="tile bad">{body}</div>;
  return (
    <button
      type="button"
      class={`tile ${game.problem ? "bad" : ""}`}
      data-game={game.number}
      aria-busy={awaited}
      onClick={() => onPick(game.number)}
    >
      {body}
      {game.result !== "*" && <b>{game.result}</b>}
      {awaited ? <i class="spinner" /> : <Icon name="next" />}
    </button>
  );
}
