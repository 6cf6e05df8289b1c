import { useState } from "preact/hooks";
import { useRecent } from "../home/recent";
import { timeOfDay } from "../language";
import { server, shareable, typedAddress } from "../net/connection";
import { useDesk, withFullNames } from "../net/desk";
import type { Cup, Tournament, TournamentYou } from "../net/protocol";
import { useStream } from "../net/streams";
import { useInvitation } from "../net/useInvitation";
import { useTitle } from "../router";
import { Banner } from "../tournament/Banner";
import { CupTabs, CupView, useChosenCup } from "../tournament/CupView";
import { useNews } from "../tournament/news";
import { PublicRecord } from "../tournament/PublicRecord";
import { cupName, spacedCode } from "../tournament/wording";
import { Absent } from "../ui/Absent";
import { Confirm } from "../ui/Dialog";
import { Button, TextField } from "../ui/fields";
import { Share } from "../ui/Share";
import { useCommand } from "../ui/toasts";
import { CupControls } from "./CupControls";
import { Inbox } from "./Inbox";
import { MatchDialog, type MatchIds } from "./MatchDialog";
import { Locked } from "./Organiser";
import { Papers } from "./Papers";
import { People } from "./People";
import { Ruling } from "./Ruling";
import { Settings } from "./Settings";
import { Tables } from "./Tables";
import { t } from "./texts";

type Section = "matches" | "people" | "papers" | "settings";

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
  const cups = tournament.cups.filter(({ rules }) => you.judges.includes(rules.game));
  const [cup, choose] = useChosenCup(tournament, cups, false);
  const [picked, pick] = useState<MatchIds | null>(null);
  const [section, show] = useState<Section>("matches");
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
      <nav class="sections">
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
              <CupControls key={cup.id} tournament={tournament} cup={cup} desk={desk} />
            </CupView>
            <PublicRecord tournament={tournament} privateNotes={new Map(desk?.notes)} />
          </div>
          <section class="card stack">
            <h2>{t.joinHere}</h2>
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

function Announce({ tournament }: { tournament: Tournament }) {
  const [run, busy] = useCommand(tournament.id);
  const [text, setText] = useState<string | null>(null);
  return (
    <>
      <Button look="small" onClick={() => setText("")}>
        {t.announce}
      </Button>
      {tournament.announcement && (
        <Button look="small" onClick={() => run({ type: "announce", text: "" })}>
          {t.takeDown}
        </Button>
      )}
      {text !== null && (
        <Confirm
          title={t.announce}
          action={t.announce}
          disabled={busy}
          onConfirm={() => run({ type: "announce", text })}
          onClose={() => setText(null)}
        >
          <TextField
            label={t.announcement}
            value={text}
            onChange={setText}
            maxLength={200}
            required
          />
        </Confirm>
      )}
    </>
  );
}

function Break({ tournament, cups }: { tournament: Tournament; cups: Cup[] }) {
  const resting = cups.filter(({ on_break }) => on_break);
  const on_break = !resting.length;
  const affected = on_break ? cups.filter(({ status }) => status === "running") : resting;
  if (!affected.length) return null;
  return (
    <Ruling
      stream={tournament.id}
      action={on_break ? t.startBreak : t.endBreak}
      look={on_break ? "small" : "primary"}
      reason="schedule"
      command={affected.map(({ id }) => ({ type: "set_break", cup: id, on_break }))}
    >
      <p>
        <strong>{affected.map(cupName).join(", ")}.</strong> {on_break && t.breakHint}
      </p>
    </Ruling>
  );
}
