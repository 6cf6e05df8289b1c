import "./home.css";
import { GAMES, playsOnline } from "../games";
import { server } from "../net/connection";
import { useStream } from "../net/streams";
import { navigate } from "../router";
import { EntryOptions } from "../tournament/entry/EntryForm";
import { TournamentList } from "../tournament/TournamentList";
import { Icon } from "../ui/Icon";
import { useTitle } from "../ui/page/useTitle";
import { common } from "../ui/texts";
import { FriendlyClosed } from "./FriendlyClosed";
import { JoinCodeForm } from "./JoinCode";
import { LiveGames } from "./LiveGames";
import { CarryOn, FinishedGames } from "./OwnGames";
import { t } from "./texts";

const LIVE_SHOWN = 6;

export function Home() {
  useTitle(undefined);
  const lobby = useStream<"lobby">("lobby").view;
  const { tournaments, rooms } = lobby ?? { tournaments: [], rooms: [] };
  const open = tournaments.find(({ status }) => status === "entries");
  const { view, you } = useStream<"tournament">(open?.id);
  const joining = view?.takes_entries && you?.entry === null && !you.others.length;
  return (
    <div class="page home">
      <section class="hero">
        <div class="stack">
          <h1>{t.headline}</h1>
          <p>{t.lead}</p>
        </div>
        {view && joining ? (
          <div class="card stack">
            <h2>{view.name}</h2>
            <EntryOptions tournament={view} you={you} onEntered={() => navigate(`/t/${view.id}`)} />
          </div>
        ) : (
          lobby &&
          (!open || view) && (
            <div class="card">
              <JoinCodeForm />
            </div>
          )
        )}
      </section>
      <CarryOn />
      <section class="stack">
        <h2>{t.play}</h2>
        {lobby?.friendly_games === false ? (
          <FriendlyClosed />
        ) : (
          <div class="tiles">
            {GAMES.filter(playsOnline).map((game) => (
              <a key={game.id} class="tile game" href={`/play/${game.id}`}>
                <game.Emblem />
                <span>
                  <strong>{game.words.name}</strong>
                  <small>{game.words.tagline}</small>
                </span>
                <Icon name="next" />
              </a>
            ))}
          </div>
        )}
      </section>
      {tournaments.length > 0 && (
        <section class="stack">
          <h2>{t.tournaments}</h2>
          <TournamentList listings={tournaments} base="/t" />
          {joining && (
            <details>
              <summary>{t.otherTournament}</summary>
              <JoinCodeForm />
            </details>
          )}
        </section>
      )}
      <FinishedGames />
      <section class="stack">
        <h2>{t.live}</h2>
        {lobby ? (
          <LiveGames rooms={rooms.slice(0, LIVE_SHOWN)} />
        ) : (
          <p class="empty">{common.loading}</p>
        )}
        {rooms.length > LIVE_SHOWN && (
          <a class="link" href="/watch">
            {t.allLive}
          </a>
        )}
      </section>
      <footer class="row">
        {GAMES.map(({ id, words }) => (
          <a key={id} class="link" href={`/rules/${id}`}>
            {common.rules}: {words.name}
          </a>
        ))}
        {server.value?.organiser && (
          <a class="link" href="/admin">
            {t.console}
          </a>
        )}
      </footer>
    </div>
  );
}
