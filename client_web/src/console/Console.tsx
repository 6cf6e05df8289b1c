import { useState } from "preact/hooks";
import { gameId } from "../games";
import { useNetwork } from "../lan/network";
import { timeOfDay } from "../language";
import { server } from "../net/connection";
import { useStream } from "../net/streams";
import type { TournamentView, TournamentYou } from "../net/wire";
import { Banner } from "../tournament/Banner";
import { useChosenCup } from "../tournament/cup/CupTabs";
import { existingCups } from "../tournament/model/cups";
import { useDesk, withFullNames } from "../tournament/model/desk";
import type { MatchIds } from "../tournament/model/matches";
import { useInvitation } from "../tournament/model/useInvitation";
import { useNotifications } from "../tournament/record/useNotifications";
import { Placeholder } from "../ui/page/Placeholder";
import { useRecent } from "../ui/page/recent";
import { useTitle } from "../ui/page/useTitle";
import { BackupWarning } from "./backups/Backups";
import { AnnounceButton } from "./header/AnnounceButton";
import { BreakButton } from "./header/BreakButton";
import { Inbox } from "./header/Inbox";
import { Locked } from "./Locked";
import { MatchDialog } from "./matches/MatchDialog";
import { Matches } from "./matches/Matches";
import { Papers } from "./papers/Papers";
import type { Filter } from "./people/filters";
import { LastEditBar } from "./people/LastEdit";
import { People } from "./people/People";
import { EntryWarnings } from "./people/Warnings";
import { WavesDialog } from "./people/WavesDialog";
import { SampleNotice } from "./sample/Sample";
import { Settings } from "./settings/Settings";
import { StorageNotices } from "./storage/StorageNotices";
import { t } from "./texts";
import { type Section, useSection } from "./useSection";

/** One tournament's console, for its organiser and judges. */
export function Console({ id }: { id: string }) {
  const { view, you, refusal } = useStream<"tournament">(id);
  const accepting = useInvitation(id);
  if (refusal === "damaged" && server.value?.organiser) {
    return (
      <div class="page roomy">
        <h1>{t.title}</h1>
        <StorageNotices tournament={id} />
        <a href="/admin">{t.allTournaments}</a>
      </div>
    );
  }
  if (!view || !you || accepting) return <Placeholder refusal={refusal} />;
  return you.judges.length ? <JudgeConsole view={view} you={you} /> : <Locked />;
}

function JudgeConsole({ view, you }: { view: TournamentView; you: TournamentYou }) {
  const { id, name } = view;
  const desk = useDesk(id, you);
  const tournament = withFullNames(view, desk);
  const cups = existingCups(tournament).filter(({ rules }) => you.judges.includes(gameId(rules)));
  const [shown, go] = useSection(id);
  const { section, filter = "all" } = shown;
  const showPeople = (filter: Filter) => go({ section: "people", filter });
  const [likeliest] = useChosenCup(tournament, cups, false);
  const cup = cups.find((each) => each.id === shown.cup) ?? likeliest;
  const [picked, pick] = useState<MatchIds | null>(null);
  const [wavesShown, showWaves] = useState(false);
  const network = useNetwork();
  const sections: Section[] = ["matches", "people", "papers"];
  if (server.value?.organiser) sections.push("settings");
  useTitle(`${name} · ${t.title}`);
  useRecent(
    `/admin/${id}`,
    `${t.title}: ${name}`,
    cups.some(({ status }) => status !== "finished"),
  );
  useNotifications(tournament, you);
  return (
    <div class="page wide console">
      <header class="row spread">
        <div>
          <h1>{name}</h1>
          <div class="row">
            {server.value?.organiser && <a href="/admin">{t.allTournaments}</a>}
            {desk?.ends_at && <p class="muted">{t.endsAt(timeOfDay(desk.ends_at))}</p>}
          </div>
        </div>
        <nav class="sections" aria-label={t.title}>
          {sections.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === section}
              onClick={() => go({ section: each, filter: "all" })}
            >
              {t[each]}
            </button>
          ))}
        </nav>
        <div class="row actions">
          <AnnounceButton tournament={tournament} />
          <BreakButton tournament={tournament} cups={cups} />
          <a class="button small" href={`/hall/${id}`} target="_blank" rel="noopener">
            {t.hall}
          </a>
        </div>
      </header>
      <StorageNotices tournament={id} />
      <SampleNotice id={id} />
      <Banner tournament={tournament} />
      {server.value?.organiser && <BackupWarning />}
      <Inbox
        tournament={tournament}
        cups={cups}
        desk={desk}
        onPick={pick}
        onShowWaves={() => showWaves(true)}
        onShowPeople={() => showPeople("waiting")}
      />
      {desk && section !== "papers" && (
        <EntryWarnings
          tournament={tournament}
          desk={desk}
          cups={cups}
          shown={section === "people" ? filter : undefined}
          onShow={showPeople}
        />
      )}
      {section === "matches" && cup && (
        <Matches
          tournament={tournament}
          cups={cups}
          cup={cup}
          desk={desk}
          network={network}
          onChoose={(cup) => go({ cup })}
          onPick={pick}
        />
      )}
      {section === "people" && desk && (
        <People
          tournament={tournament}
          cups={cups}
          desk={desk}
          filter={filter}
          onFilter={showPeople}
          onShowWaves={() => showWaves(true)}
        />
      )}
      {section === "papers" && <Papers tournament={tournament} />}
      {section === "settings" && <Settings tournament={tournament} you={you} desk={desk} />}
      {wavesShown && desk && (
        <WavesDialog tournament={tournament} desk={desk} onClose={() => showWaves(false)} />
      )}

      {desk && <LastEditBar stream={id} desk={desk} />}
      {picked && <MatchDialog tournament={tournament} {...picked} onClose={() => pick(null)} />}
    </div>
  );
}
