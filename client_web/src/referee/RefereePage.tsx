import "./referee.css";
import { useEffect } from "preact/hooks";
import { gameNamed } from "../games";
import type { Tournament, TournamentYou } from "../net/protocol";
import { useStream } from "../net/streams";
import { useInvitation } from "../net/useInvitation";
import { go, useTitle } from "../router";
import { remembered } from "../storage";
import { Banner } from "../tournament/Banner";
import { useNews } from "../tournament/news";
import { allMatches, currentCall } from "../tournament/steps";
import { t as words } from "../tournament/texts";
import { Absent } from "../ui/Absent";
import { CAN_STAY_AWAKE, useAwake } from "../ui/awake";
import { Button } from "../ui/fields";
import { takeFocus } from "../ui/focus";
import { Icon } from "../ui/Icon";
import { Tower } from "./Tower";
import { t } from "./texts";

/** The table that this phone lies on. */
export const refereedTable = remembered<number | null>("table", null);

export function RefereePage({ id }: { id: string }) {
  useTitle(t.title);
  const { view: tournament, you, refusal } = useStream<Tournament, TournamentYou>(id);
  const accepting = useInvitation(id);
  useAwake(true);
  useNews(tournament, you);
  if (!tournament || !you || accepting) return <Absent refusal={refusal} />;

  const cups = tournament.cups.filter(({ rules }) => gameNamed(rules.game).refereed);
  const game = cups[0]?.rules.game ?? "";
  const own = currentCall(tournament, you.entry);
  const official = you.judges.includes(game) || (you.referee && !own);
  const number = official ? refereedTable.value : null;
  const call = official
    ? allMatches(cups).find(({ match }) => match.table?.number === number)
    : own?.match.table && cups.includes(own.cup) && own;
  if (!official && !call) return <BackTo path={`/t/${id}`} />;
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
            aria-label={`${words.table(number)}: ${t.otherTable}`}
            onClick={choose(null)}
          >
            {words.table(number)}
          </Button>
        )}
      </header>
      {call ? (
        <Tower
          key={`${call.cup.id} ${call.match.id} ${call.match.attempt}`}
          tournament={tournament}
          official={official}
          {...call}
        />
      ) : number === null ? (
        <>
          <h1 key="pick" ref={takeFocus}>
            {t.pickTable}
          </h1>
          <div class="row">
            {Array.from({ length: tournament.tables[game] ?? 0 }, (_, n) => n + 1).map((table) => (
              <Button key={table} onClick={choose(table)}>
                {words.table(table)}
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
      {!CAN_STAY_AWAKE && <small>{t.stayAwake}</small>}
    </div>
  );
}

/** A player's game is over, and their own page says what comes next. */
function BackTo({ path }: { path: string }) {
  useEffect(() => go(path, true), [path]);
  return null;
}
