import "./tournament.css";
import { useStream } from "../net/streams";
import type { TournamentView, TournamentYou } from "../net/wire";
import { Icon } from "../ui/Icon";
import { Placeholder } from "../ui/page/Placeholder";
import { useRecent } from "../ui/page/recent";
import { useTitle } from "../ui/page/useTitle";
import { common } from "../ui/texts";
import { Banner } from "./Banner";
import { CupPanel } from "./cup/CupPanel";
import { CupTabs, useChosenCup } from "./cup/CupTabs";
import { EntryOptions } from "./entry/EntryForm";
import { LostEntry, useLostEntry } from "./entry/LostEntry";
import { PlayerPanel } from "./entry/PlayerPanel";
import { existingCups } from "./model/cups";
import { currentCall } from "./model/matches";
import { terms } from "./model/terms";
import { useInvitation } from "./model/useInvitation";
import { PublicRecord } from "./record/PublicRecord";
import { useNotifications } from "./record/useNotifications";

export function TournamentPage({ id }: { id: string }) {
  const { view, you, watching, refusal } = useStream<"tournament">(id);
  const claiming = useInvitation(id);
  if (!view || !you || claiming) return <Placeholder refusal={refusal} />;
  return <LoadedTournament tournament={view} you={you} watching={watching} />;
}

function LoadedTournament(props: {
  tournament: TournamentView;
  you: TournamentYou;
  watching: number;
}) {
  const { tournament, you } = props;
  const { id, name } = tournament;
  const cups = existingCups(tournament);
  const [cup, choose] = useChosenCup(tournament, cups, true, you.entry);
  const running = cups.some(({ status }) => status !== "finished");
  useTitle(currentCall(tournament, you.entry) ? `● ${terms.called}` : name);
  useRecent(`/t/${id}`, name, running && you.entry !== null);
  useNotifications(tournament, you);
  const lost = useLostEntry(tournament, you.entry);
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
              {terms.console}
            </a>
          )}
        </div>
      </header>
      <Banner tournament={tournament} />
      <div class="columns">
        {you.entry !== null ? (
          <PlayerPanel tournament={tournament} you={you} />
        ) : lost && running ? (
          <LostEntry tournament={tournament} line={lost} />
        ) : (
          running && (
            <div class={tournament.takes_entries ? "card stack" : "aside"}>
              <EntryOptions tournament={tournament} />
            </div>
          )
        )}
        {cup && (
          <div class="stack main">
            <CupTabs cups={cups} shown={cup} onChoose={choose} />
            <CupPanel tournament={tournament} cup={cup} own={you.entry} />
            <PublicRecord tournament={tournament} />
          </div>
        )}
      </div>
    </div>
  );
}
