import "./pdn.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { checkers } from "../../games/checkers";
import { storyOf } from "../../games/checkers/review";
import { t as words } from "../../games/checkers/texts";
import { language } from "../../language";
import { fetchJson, type PathOf } from "../../net/http";
import { refusalText } from "../../net/refusals";
import { Refused } from "../../net/requests";
import type { CheckersPdnGame, HttpAnswers } from "../../net/wire";
import { Viewer } from "../../replay/Viewer";
import { EncodingChoice, isCodePage } from "../../ui/controls/EncodingChoice";
import { FileButton } from "../../ui/controls/FileButton";
import { Select } from "../../ui/controls/fields";
import { Icon } from "../../ui/Icon";
import { showRefusal } from "../../ui/messages/toasts";
import { useTitle } from "../../ui/page/useTitle";
import { GameList } from "./GameList";
import { occasion, players, problemText, roomOf } from "./pdnGame";
import { t } from "./texts";

const VARIANTS = ["russian", "brazilian", "english", "international"] as const;

/** The server's reading of the file, for as long as neither it nor the path changes. */
function useReading<Route extends keyof HttpAnswers>(
  file: File | null,
  path: PathOf<Route> | null,
) {
  const [state, setState] = useState<{ answer?: HttpAnswers[Route]; refusal?: Refused }>({});
  useLayoutEffect(() => {
    setState({});
    if (!file || path === null) return;
    let wanted = true;
    fetchJson<Route>(path, file).then(
      (answer) => wanted && setState({ answer }),
      (error) =>
        wanted &&
        setState({ refusal: error instanceof Refused ? error : new Refused("unreachable") }),
    );
    return () => {
      wanted = false;
    };
  }, [file, path]);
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
  function open(game: number) {
    history[number === null ? "pushState" : "replaceState"]({ game }, "");
    setNumber(game);
  }
  function close() {
    history.replaceState(null, "");
    setNumber(null);
  }
  return { number, open, close };
}

export function PdnPage() {
  const [file, setFile] = useState<File | null>(null);
  const [rules, setRules] = useState("");
  const [encoding, setEncoding] = useState("");
  const { number, open, close } = useOpenGame();
  const query = `rules=${rules}&encoding=${encoding}`;
  const list = useReading<"POST /api/pdn">(file, `/api/pdn?${query}`);
  const { answer: game, refusal } = useReading<"POST /api/pdn?game={number}">(
    file,
    number === null ? null : `/api/pdn?game=${number}&${query}`,
  );
  const games = list.answer?.games;
  const problem = list.refusal;
  useTitle(game ? players(game) : t.title);

  // A file of one game needs no list.
  useEffect(() => {
    if (games?.length === 1 && !games[0]?.problem) open(1);
  }, [games]);
  useEffect(() => {
    if (!refusal) return;
    showRefusal(refusal);
    history.back();
  }, [refusal]);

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
          <FileButton
            label={file ? t.pickAnother : t.pick}
            accept=""
            onPick={(picked) => {
              close();
              setFile(picked);
              setEncoding("");
            }}
          />
          {file && (
            <Select
              label={words.moves}
              value={rules}
              options={[["", t.byFile], ...VARIANTS.map((each) => [each, words[each]] as const)]}
              onChange={(picked) => {
                close();
                setRules(picked);
              }}
            />
          )}
          {file && (
            <EncodingChoice
              value={encoding}
              used={list.answer?.encoding}
              suspect={list.answer !== undefined && isCodePage(list.answer.encoding)}
              onChange={(picked) => {
                close();
                setEncoding(picked);
              }}
            />
          )}
        </div>
        {problem && (
          <p class="notice" role="alert">
            {file?.name}: {problem.code === "bad_file" ? t.badFile : refusalText(problem.code)}{" "}
            {/* The server words its details in English. */}
            {language.value === "en" && <small>{problem.detail}</small>}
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

function Game({ game }: { game: CheckersPdnGame }) {
  const room = useMemo(() => roomOf(game), [game, language.value]);
  function toList(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    history.back();
  }
  const head = (
    <a href="/replay" onClick={toList}>
      <Icon name="back" />
      <h1>{[t.game(game.number), ...occasion(game)].filter(Boolean).join(" · ")}</h1>
    </a>
  );
  const story = game.problem ? problemText(game) : storyOf(room, game.review);
  return <Viewer room={room} positions={game.positions} story={story} head={head} />;
}
