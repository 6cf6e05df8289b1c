import "./tournament.css";
import { useEffect, useRef } from "preact/hooks";
import { useRememberLots } from "../check/seeds/commitments";
import { useStream } from "../net/streams";
import { useWakeLock } from "../ui/browser/wakeLock";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/page/lazy";
import { Placeholder } from "../ui/page/Placeholder";
import { useRecent } from "../ui/page/recent";
import { useTitle } from "../ui/page/useTitle";
import { common } from "../ui/texts";
import { Banner } from "./Banner";
import { StayAwakeHint } from "./calls/StayAwakeHint";
import { heldPeople, type Viewer } from "./cards/held";
import { useLostEntries } from "./cards/lostEntries";
import { useScannedCard } from "./cards/useScannedCard";
import { CupPanel } from "./cup/CupPanel";
import { CupTabs, useChosenCup } from "./cup/CupTabs";
import { EntryOptions } from "./entry/EntryForm";
import { PlayerPanel } from "./entry/PlayerPanel";
import { existingCups } from "./model/cups";
import { currentCall } from "./model/matches";
import { terms } from "./model/terms";
import { useNotifications } from "./record/useNotifications";

const PublicRecord = lazy(async () => (await import("./record/PublicRecord")).PublicRecord, null);
const LostEntries = lazy(async () => (await import("./entry/LostEntries")).LostEntries, null);
const OtherPeople = lazy(async () => (await import("./entry/OtherPeople")).OtherPeople, null);

export function TournamentPage({ id }: { id: string }) {
  const { view, you, watching, refusal } = useStream<"tournament">(id);
  if (!view || !you) return <Placeholder refusal={refusal} />;
  return <Arrival tournament={view} you={you} watching={watching} />;
}

type Props = Viewer & { watching: number };

/** Settles a scanned card first, so that the page opens on its owner's cup. */
function Arrival(props: Props) {
  const { claiming, dialog } = useScannedCard(props);
  // The phone changes person far down the page, and their panel and card are at its top.
  const { entry } = props.you;
  const shown = useRef(entry);
  useEffect(() => {
    if (shown.current !== entry) scrollTo(0, 0);
    shown.current = entry;
  }, [entry]);
  if (claiming && entry === null) return <Placeholder />;
  return (
    <>
      <LoadedTournament key={entry} {...props} />
      {dialog}
    </>
  );
}

function LoadedTournament(props: Props) {
  const { tournament, you } = props;
  const { id, name } = tournament;
  const cups = existingCups(tournament);
  const [cup, choose] = useChosenCup(tournament, cups, true, you.entry);
  const running = cups.some(({ status }) => status !== "finished");
  const people = heldPeople(you);
  useTitle(currentCall(tournament, you.entry) ? `● ${terms.called}` : name);
  useRecent(`/t/${id}`, name, running && people.length > 0);
  useNotifications(tournament, you);
  useRememberLots(tournament); // a draw may come before the record's code does
  // A phone that has locked itself loses its socket, and hears no call.
  const calling = cups.filter(({ status, starts_at }) => status !== "entries" || starts_at);
  const toPlay = calling.some(({ id }) => people.some(({ own }) => own.to_play.includes(id)));
  const waits = toPlay || tournament.playing_on.waiting.some(({ entry }) => entry === you.entry);
  useWakeLock(waits);
  const lost = useLostEntries(props).filter(() => running);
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
        {people.length || lost.length ? (
          <div class="stack">
            {lost.length > 0 && <LostEntries tournament={tournament} you={you} lost={lost} />}
            {you.entry !== null && <PlayerPanel tournament={tournament} you={you} />}
            {you.others.length > 0 && <OtherPeople tournament={tournament} you={you} />}
            {waits && <StayAwakeHint />}
          </div>
        ) : (
          running && (
            <div class={tournament.takes_entries ? "card stack" : "aside"}>
              <EntryOptions tournament={tournament} you={you} />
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
