import { useEffect } from "preact/hooks";
import { gameId } from "../games";
import { useStream } from "../net/streams";
import { navigate } from "../router";
import { Banner } from "../tournament/Banner";
import { allMatches, currentCall } from "../tournament/model/matches";
import { terms } from "../tournament/model/terms";
import { useInvitation } from "../tournament/model/useInvitation";
import { useNotifications } from "../tournament/record/useNotifications";
import { takeFocus } from "../ui/browser/focus";
import { HAS_WAKE_LOCK, useWakeLock } from "../ui/browser/wakeLock";
import { Button } from "../ui/controls/Button";
import { Icon } from "../ui/Icon";
import { Placeholder } from "../ui/page/Placeholder";
import { useTitle } from "../ui/page/useTitle";
import { LastFall, lastFall } from "./LastFall";
import { RefereeControls } from "./RefereeControls";
import { refereedTable } from "./refereedTable";
import { t } from "./texts";

/** A phone at a real table that times the turns, for a referee or for the players themselves. */
export function RefereePage({ id }: { id: string }) {
  useTitle(t.title);
  const { view: tournament, you, refusal } = useStream<"tournament">(id);
  const accepting = useInvitation(id);
  useWakeLock(true);
  useNotifications(tournament, you);
  if (!tournament || !you || accepting) return <Placeholder refusal={refusal} />;

  const cups = tournament.cups.filter(({ refereed }) => refereed);
  const game = cups[0] ? gameId(cups[0].rules) : "";
  const own = currentCall(tournament, you.entry);
  const official = you.judges.includes(game) || (you.referee && !own);
  // A game keeps its number when the tables are numbered anew, and may be at another game's table.
  const inUse = allMatches(cups).flatMap(({ match }) => match.table?.number ?? []);
  const tables = [...new Set([...(tournament.table_numbers[game] ?? []), ...inUse])];
  const chosen = refereedTable.value;
  const number = official && chosen !== null && tables.includes(chosen) ? chosen : null;
  const call = official
    ? allMatches(cups).find(({ match }) => match.table?.number === number)
    : own?.match.table && cups.includes(own.cup)
      ? own
      : undefined;
  const fall = lastFall.value;
  const fallen = fall && tournament.cups[fall.command.cup]?.matches[fall.command.match];
  const undoable = fallen?.games.at(-1)?.reason === "fell" ? fall : null;
  if (!official && !call && !undoable) return <BackTo path={`/t/${id}`} />;
  const choose = (table: number | null) => () => {
    refereedTable.value = table;
  };

  return (
    <div class="page narrow referee">
      <Banner tournament={tournament} />
      <header class="row spread">
        <a class="link" href={you.judges.length ? `/admin/${id}` : `/t/${id}`}>
          <Icon name="back" /> {tournament.name}
        </a>
        {number !== null && (
          <Button
            look="small"
            aria-label={`${terms.table(number)}: ${t.otherTable}`}
            onClick={choose(null)}
          >
            {terms.table(number)}
          </Button>
        )}
      </header>
      {undoable && <LastFall stream={id} {...undoable} />}
      {call?.match.table ? (
        <RefereeControls
          key={`${call.cup.id} ${call.match.id} ${call.match.attempt}`}
          tournament={tournament}
          table={call.match.table}
          judges={you.judges.includes(game) && call.match !== own?.match}
          {...call}
        />
      ) : !official ? null : number === null ? (
        <>
          <h1 key="pick" ref={takeFocus}>
            {t.pickTable}
          </h1>
          <div class="row">
            {tables
              .sort((a, b) => a - b)
              .map((table) => (
                <Button key={table} onClick={choose(table)}>
                  {terms.table(table)}
                </Button>
              ))}
          </div>
        </>
      ) : (
        <div class="empty stack">
          <h1 ref={takeFocus}>{t.free}</h1>
          <p>{t.nextPair}</p>
        </div>
      )}
      {!HAS_WAKE_LOCK && <small>{t.stayAwake}</small>}
    </div>
  );
}

/** Redirects a player whose game is over to their own page, which says what comes next. */
function BackTo({ path }: { path: string }) {
  useEffect(() => navigate(path, true), [path]);
  return null;
}
