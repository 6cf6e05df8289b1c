import "./tournament.css";
import { useRecent } from "../home/recent";
import type { Tournament, TournamentYou } from "../net/protocol";
import { useStream } from "../net/streams";
import { useInvitation } from "../net/useInvitation";
import { useTitle } from "../router";
import { Absent } from "../ui/Absent";
import { Icon } from "../ui/Icon";
import { common } from "../ui/texts";
import { Banner } from "./Banner";
import { CupTabs, CupView, useChosenCup } from "./CupView";
import { takesEntries, WaysIn } from "./Join";
import { useNews } from "./news";
import { PublicRecord } from "./PublicRecord";
import { Standing } from "./Standing";
import { currentCall, heldCups } from "./steps";
import { t } from "./texts";

export function TournamentPage({ id }: { id: string }) {
  const { view, you, watching, refusal } = useStream<Tournament, TournamentYou>(id);
  const claiming = useInvitation(id);
  if (!view || !you || claiming) return <Absent refusal={refusal} />;
  return <TournamentView tournament={view} you={you} watching={watching} />;
}

function TournamentView(props: { tournament: Tournament; you: TournamentYou; watching: number }) {
  const { tournament, you } = props;
  const { id, name } = tournament;
  const cups = heldCups(tournament);
  const [cup, choose] = useChosenCup(tournament, cups, true, you.entry);
  const running = cups.some(({ status }) => status !== "finished");
  useTitle(currentCall(tournament, you.entry) ? `● ${t.called}` : name);
  useRecent(`/t/${id}`, name, running && you.entry !== null);
  useNews(tournament, you);
  return (
    <div class="page wide">
      <header class="row spread">
        <h1>{name}</h1>
        <div class="row">
          <span class="watching">
            <Icon name="eye" /> {common.watching(props.watching)}
          </span>
          {you.judges.length > 0 && (
            <a class="button small" href={`/admin/${id}`}>
              {t.console}
            </a>
          )}
        </div>
      </header>
      <Banner tournament={tournament} />
      <div class="columns">
        {you.entry !== null ? (
          <Standing tournament={tournament} you={you} />
        ) : (
          running && (
            <div class={takesEntries(tournament) ? "card stack" : "aside"}>
              <WaysIn tournament={tournament} />
            </div>
          )
        )}
        {cup && (
          <div class="stack main">
            <CupTabs cups={cups} shown={cup} onChoose={choose} />
            <CupView tournament={tournament} cup={cup} own={you.entry} />
            <PublicRecord tournament={tournament} />
          </div>
        )}
      </div>
    </div>
  );
}
