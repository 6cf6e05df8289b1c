import "./pdn.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { language } from "../../../language";
import { fetchJson } from "../../../net/http";
import { Refused } from "../../../net/requests";
import { Viewer } from "../../../replay/Viewer";
import { useTitle } from "../../../router";
import { FileButton } from "../../../ui/FileButton";
import { Select } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { explain } from "../../../ui/refusals";
import { checkers } from "..";
import { tell } from "../teller";
import { t as words } from "../texts";
import { type Entry, known, type Opened, players, roomOf } from "./entries";
import { GameList } from "./GameList";
import { t } from "./texts";

const VARIANTS = ["russian", "brazilian", "english"] as const;

/** The server's reading of the file, for as long as neither it nor the query changes. */
function useReading<T>(file: File | null, query: string | null) {
  const [state, setState] = useState<{ answer?: T; refusal?: string }>({});
  useLayoutEffect(() => {
    setState({});
    if (!file || query === null) return;
    let wanted = true;
    fetchJson<T>(`/api/pdn?${query}`, file).then(
      (answer) => wanted && setState({ answer }),
      (error) =>
        wanted && setState({ refusal: error instanceof Refused ? error.code : "unreachable" }),
    );
    return () => {
      wanted = false;
    };
  }, [file, query]);
  return state;
}

/** An open game has its own entry in the browser's history, so "back" leads to the list. */
function useOpenGame() {
  const [number, setNumber] = useState<number | null>(null);
  useEffect(() => {
    const follow = () => setNumber(history.state?.game ?? null);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  function open(game: number | null) {
    history[number === null && game !== null ? "pushState" : "replaceState"]({ game }, "");
    setNumber(game);
  }
  return [number, open] as const;
}

export function Opener() {
  const [file, setFile] = useState<File | null>(null);
  const [rules, setRules] = useState("");
  const [number, open] = useOpenGame();
  const variant = rules ? `rules=${rules}&` : "";
  const list = useReading<{ games: Entry[] }>(file, variant);
  const { answer: game, refusal } = useReading<Opened>(
    file,
    number === null ? null : `${variant}game=${number}`,
  );
  const games = list.answer?.games;
  const problem = list.refusal ?? refusal;
  useTitle(game ? players(game) : t.title);

  // A file of one game needs no list, and neither a failure nor another file leaves one open.
  useEffect(() => {
    if (games?.length === 1 && !games[0]?.problem) open(games[0]?.number ?? null);
  }, [games]);
  useEffect(() => open(null), [file, rules]);
  useEffect(() => void (refusal && history.back()), [refusal]);

  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!game) return;
    scrollTo(0, 0);
    const row = page.current?.querySelector<HTMLElement>(`[data-game="${game.number}"]`);
    return () => row?.focus();
  }, [game]);

  return (
    <>
      {game && <Game game={game} />}
      <div ref={page} class="page narrow file-page" hidden={game !== undefined}>
        <h1 class="with-emblem">
          <checkers.Emblem /> {t.title}
        </h1>
        <div class="card stack">
          <p>{t.lead}</p>
          <FileButton label={file ? t.pickAnother : t.pick} accept="" onPick={setFile} />
          {file && (
            <Select
              label={words.moves}
              value={rules}
              options={[["", t.byFile], ...VARIANTS.map((each) => [each, words[each]] as const)]}
              onChange={setRules}
            />
          )}
        </div>
        {problem && (
          <p class="notice" role="alert">
            {file?.name}: {explain(problem)}
          </p>
        )}
        {file && !games && !problem && <p role="status">{t.reading}</p>}
        {file && games && (
          <GameList name={file.name} games={games} awaited={number} onPick={open} />
        )}
      </div>
    </>
  );
}

function Game({ game }: { game: Opened }) {
  const room = useMemo(() => roomOf(game, checkers.defaults), [game, language.value]);
  function toList(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    history.back();
  }
  const head = (
    <a href="/replay" onClick={toList}>
      <Icon name="back" />
      <h1>
        {[t.game(game.number), known(game.event), known(game.date)].filter(Boolean).join(" · ")}
      </h1>
    </a>
  );
  const story = game.review ? tell(room, game.review) : undefined;
  return <Viewer room={room} positions={game.positions} story={story} head={head} />;
}
