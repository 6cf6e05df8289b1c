import { useState } from "preact/hooks";
import { useRecent } from "../home/recent";
import { timeOfDay } from "../language";
import { server, shareable, typedAddress } from "../net/connection";
import { useDesk, withFullNames } from "../net/desk";
import type { Tournament, TournamentYou } from "../net/protocol";
import { useStream } from "../net/streams";
import { useInvitation } from "../net/useInvitation";
import { useTitle } from "../router";
import { Banner } from "../tournament/Banner";
import { CupTabs, CupView, useChosenCup } from "../tournament/CupView";
import { useNews } from "../tournament/news";
import { PublicRecord } from "../tournament/PublicRecord";
import { heldCups } from "../tournament/steps";
import { spacedCode } from "../tournament/wording";
import { Absent } from "../ui/Absent";
import { Share } from "../ui/Share";
import { CupControls } from "./matches/CupControls";
import { Inbox } from "./matches/Inbox";
import { MatchDialog, type MatchIds } from "./matches/MatchDialog";
import { Announce, Break } from "./matches/Notices";
import { Tables } from "./matches/Tables";
import { useNetwork } from "./network/network";
import { Reach } from "./network/Reach";
import { Locked } from "./Organiser";
import { Papers } from "./papers/Papers";
import { People } from "./people/People";
import { Settings } from "./settings/Settings";
import { t } from "./texts";

type Section = "matches" | "people" | "papers" | "settings";

/** The tournament that was left from its papers, so that a printout leads back to them. */
let leftAtPapers: string | null = null;

export function Console({ id }: { id: string }) {
  const { view, you, refusal } = useStream<Tournament, TournamentYou>(id);
  const accepting = useInvitation(id);
  if (!view || !you || accepting) return <Absent refusal={refusal} />;
  return you.judges.length ? <Desk view={view} you={you} /> : <Locked />;
}

function Desk({ view, you }: { view: Tournament; you: TournamentYou }) {
  const { id, name } = view;
  const desk = useDesk(id, you);
  const tournament = withFullNames(view, desk);
  const cups = heldCups(tournament).filter(({ rules }) => you.judges.includes(rules.game));
  const [cup, choose] = useChosenCup(tournament, cups, false);
  const [picked, pick] = useState<MatchIds | null>(null);
  const network = useNetwork();
  const [section, setSection] = useState<Section>(leftAtPapers === id ? "papers" : "matches");
  function show(chosen: Section) {
    leftAtPapers = chosen === "papers" ? id : null;
    setSection(chosen);
  }
  const sections: Section[] = ["matches", "people", "papers"];
  if (server.value?.organiser) sections.push("settings");
  useTitle(`${name} · ${t.title}`);
  useRecent(
    `/admin/${id}`,
    `${t.title}: ${name}`,
    cups.some(({ status }) => status !== "finished"),
  );
  useNews(tournament, you);
  return (
    <div class="page wide console">
      <header class="row spread">
        <div>
          <h1>{name}</h1>
          {desk?.ends_at && <p class="muted">{t.endsAt(timeOfDay(desk.ends_at))}</p>}
        </div>
        <nav class="sections" aria-label={t.title}>
          {sections.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === section}
              onClick={() => show(each)}
            >
              {t[each]}
            </button>
          ))}
        </nav>
        <div class="row actions">
          <Announce tournament={tournament} />
          <Break tournament={tournament} cups={cups} />
          <a class="button small" href={`/hall/${id}`} target="_blank" rel="noopener">
            {t.hall}
          </a>
        </div>
      </header>
      <Banner tournament={tournament} />
      <Inbox
        tournament={tournament}
        cups={cups}
        desk={desk}
        onPick={pick}
        onShowPeople={() => show("people")}
      />
      {section === "matches" && cup && (
        <div class="columns">
          <div class="stack main">
            <Tables tournament={tournament} cups={cups} onPick={pick} />
            <CupTabs cups={cups} shown={cup} onChoose={choose} />
            <CupView
              tournament={tournament}
              cup={cup}
              onPick={(match) => pick({ cup: cup.id, match: match.id })}
            >
              <CupControls
                key={cup.id}
                tournament={tournament}
                cup={cup}
                judged={cups}
                desk={desk}
              />
            </CupView>
            <PublicRecord tournament={tournament} privateNotes={new Map(desk?.notes)} />
          </div>
          <section class="card stack">
            <h2>{t.joinHere}</h2>
            {network && <Reach network={network} />}
            <Share link={shareable(`/t/${id}`)} />
            <p>
              {t.orCode(typedAddress())} <strong class="code">{spacedCode(tournament.code)}</strong>
            </p>
            <a href={`/t/${id}`}>{t.publicPage}</a>
          </section>
        </div>
      )}
      {section === "people" && desk && <People tournament={tournament} cups={cups} desk={desk} />}
      {section === "papers" && <Papers tournament={tournament} />}
      {section === "settings" && <Settings tournament={tournament} you={you} desk={desk} />}
      {picked && <MatchDialog tournament={tournament} {...picked} onClose={() => pick(null)} />}
    </div>
  );
}
