import { useEffect, useState } from "preact/hooks";
import { useRecent } from "../home/recent";
import { server, shareable } from "../net/connection";
import { invitation } from "../net/identity";
import type { Tournament, TournamentYou } from "../net/protocol";
import { send } from "../net/requests";
import { useStream } from "../net/streams";
import { useTitle } from "../router";
import { CupTabs, CupView, useChosenCup } from "../tournament/CupView";
import { useNews } from "../tournament/news";
import { PublicRecord } from "../tournament/PublicRecord";
import { Absent } from "../ui/Absent";
import { Tick } from "../ui/fields";
import { Share } from "../ui/Share";
import { showRefusal, useCommand } from "../ui/toasts";
import { CupControls } from "./CupControls";
import { Inbox } from "./Inbox";
import { Judges } from "./Judges";
import { MatchDialog } from "./MatchDialog";
import { Locked } from "./Organiser";
import { t } from "./texts";

export function Console({ id }: { id: string }) {
  const { view, you, refusal } = useStream<Tournament, TournamentYou>(id);
  const code = invitation.value;
  useEffect(() => {
    if (!code) return;
    send(id, { type: "accept_invitation", code })
      .catch(showRefusal)
      .finally(() => {
        invitation.value = null;
      });
  }, [id, code]);
  if (!view || !you || code) return <Absent refusal={refusal} />;
  return you.judges.length ? <Desk tournament={view} you={you} /> : <Locked />;
}

function Desk({ tournament, you }: { tournament: Tournament; you: TournamentYou }) {
  const { id, name } = tournament;
  const cups = tournament.cups.filter(({ rules }) => you.judges.includes(rules.game));
  const [cup, choose] = useChosenCup(tournament, cups, false);
  const [picked, pick] = useState<{ cup: number; match: number } | null>(null);
  const [run] = useCommand(id);
  useTitle(`${name} · ${t.title}`);
  useRecent(
    `/admin/${id}`,
    `${t.title}: ${name}`,
    cups.some(({ status }) => status !== "finished"),
  );
  useNews(tournament, you);
  return (
    <div class="page wide">
      <header class="row spread">
        <h1>{name}</h1>
        <a class="button small" href={`/t/${id}`}>
          {t.publicPage}
        </a>
      </header>
      <div class="columns">
        {cup && (
          <div class="stack main">
            <Inbox tournament={tournament} cups={cups} onPick={pick} />
            <CupTabs cups={cups} shown={cup} onChoose={choose} />
            <CupView
              tournament={tournament}
              cup={cup}
              onPick={(match) => pick({ cup: cup.id, match: match.id })}
            >
              <CupControls key={cup.id} tournament={tournament} cup={cup} />
            </CupView>
            <PublicRecord tournament={tournament} />
          </div>
        )}
        <div class="stack">
          <section class="card stack">
            <h2>{t.joinHere}</h2>
            <Share link={shareable(`/t/${id}`)} />
            {server.value?.organiser && (
              <Tick
                label={t.listed}
                checked={tournament.listed}
                onChange={(listed) => run({ type: "set_listed", listed })}
              />
            )}
          </section>
          {server.value?.organiser && <Judges tournament={tournament} you={you} />}
        </div>
      </div>
      {picked && <MatchDialog tournament={tournament} {...picked} onClose={() => pick(null)} />}
    </div>
  );
}
