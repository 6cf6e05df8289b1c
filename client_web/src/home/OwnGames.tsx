import { useEffect, useState } from "preact/hooks";
import { gameNamed } from "../games";
import { language } from "../language";
import { fetchJson } from "../net/http";
import { Refused } from "../net/requests";
import { fileAway, finishedGames, isOpen } from "../room/ownGames";
import { withLabels } from "../room/useRoom";
import { Button } from "../ui/controls/Button";
import { Icon } from "../ui/Icon";
import { forgetRecent, recentPages } from "../ui/page/recent";
import { t } from "./texts";

const FINISHED_SHOWN = 3;

/** A game may have ended since this device left it. Watching it would count as being there. */
async function forgetIfClosed(id: string): Promise<void> {
  try {
    const view = await fetchJson<"GET /api/streams/{id}">(`/api/streams/${id}`);
    if ("phase" in view && !isOpen(view)) fileAway(withLabels(view));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.code === "not_found") forgetRecent(id);
  }
}

function Resume({ path, label }: { path: string; label: string }) {
  const room = path.match(/^\/r\/(.+)/)?.[1];
  const [checked, setChecked] = useState(!room);
  useEffect(() => {
    if (room) void forgetIfClosed(room).then(() => setChecked(true));
  }, [room]);
  if (!checked) return null;
  return (
    <a class="tile resume" href={path}>
      <span>
        <small>{t.resume}</small>
        <strong>{label}</strong>
      </span>
      <Icon name="next" />
    </a>
  );
}

export function CarryOn() {
  return (
    <>
      {recentPages().map((page) => (
        <Resume key={page.path} {...page} />
      ))}
    </>
  );
}

export function FinishedGames() {
  const [all, setAll] = useState(false);
  const games = finishedGames.value;
  if (!games.length) return null;
  const shown = all ? games : games.slice(0, FINISHED_SHOWN);
  const day = (at: number) =>
    new Date(at).toLocaleDateString(language.value, { day: "numeric", month: "long" });
  return (
    <section class="stack">
      <h2>{t.finished}</h2>
      <div class="tiles">
        {shown.map(({ id, game, players, at }) => (
          <a key={id} class="tile" href={`/replay/${id}`}>
            <span>
              <strong>{players}</strong>
              <small>
                {gameNamed(game).words.name} · {day(at)}
              </small>
            </span>
            <Icon name="rewind" />
          </a>
        ))}
      </div>
      {shown.length < games.length && (
        <Button look="plain" onClick={() => setAll(true)}>
          {t.older}
        </Button>
      )}
    </section>
  );
}
