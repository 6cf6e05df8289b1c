import { gameNamed } from "../games";
import { useStream } from "../net/streams";
import type { RoomListing } from "../net/wire";
import { Placeholder } from "../ui/page/Placeholder";
import { useTitle } from "../ui/page/useTitle";
import { common } from "../ui/texts";
import { t } from "./texts";

export function LiveGames({ rooms }: { rooms: RoomListing[] }) {
  if (!rooms.length) return <p class="empty">{t.noLive}</p>;
  return (
    <div class="tiles">
      {rooms.map(({ id, game, players, tournament, watching }) => {
        const { Emblem, words } = gameNamed(game);
        return (
          <a key={id} class="tile" href={`/r/${id}`}>
            <Emblem />
            <span>
              <strong>{players.join(" – ")}</strong>
              <small>
                {tournament ?? words.name} · {common.watching(watching)}
              </small>
            </span>
            <i class="live-dot" />
          </a>
        );
      })}
    </div>
  );
}

export function WatchPage() {
  useTitle(t.live);
  const { view, refusal } = useStream<"lobby">("lobby");
  if (!view) return <Placeholder refusal={refusal} />;
  return (
    <div class="page">
      <h1>{t.live}</h1>
      <LiveGames rooms={view.rooms} />
    </div>
  );
}
