/** A call to a match finds its player on any page. */
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { unfinished } from "../home/recent";
import type { Tournament, TournamentYou } from "../net/protocol";
import { useStream } from "../net/streams";
import { path } from "../router";
import { stopSummoning, summon } from "../ui/attention";
import { Icon } from "../ui/Icon";
import { type CupMatch, currentCall } from "./steps";
import { t } from "./texts";
import { cupName, pairName } from "./wording";

const onPage = signal<Tournament | undefined>(undefined);

/** A page may hold its tournament back while a move plays out, and then the call waits too. */
export function useCallsFrom(tournament: Tournament | undefined): void {
  useLayoutEffect(() => {
    onPage.value = tournament;
    return () => {
      onPage.value = undefined;
    };
  }, [tournament]);
}

export function Calls() {
  const entered = unfinished().flatMap(({ path }) => path.match(/^\/t\/(.+)/)?.[1] ?? []);
  const ids = new Set([...entered, onPage.value?.id ?? []].flat());
  return (
    <>
      {[...ids].map((id) => (
        <Call key={id} id={id} />
      ))}
    </>
  );
}

function described(tournament: Tournament, { cup, match }: CupMatch): string {
  const facts = [cupName(cup), pairName(tournament, cup, match)];
  return [...facts, ...(match.table ? [t.table(match.table.number)] : [])].join(" · ");
}

function Call({ id }: { id: string }) {
  const { view, you } = useStream<Tournament, TournamentYou>(id);
  const tournament = onPage.value?.id === id ? onPage.value : view;
  const call = tournament && currentCall(tournament, you?.entry);
  const key = call && [call.cup.id, call.match.id, call.match.attempt].join();
  const detail = call && described(tournament, call);
  const target = call?.match.room ? `/r/${call.match.room}` : `/t/${id}`;
  const started = call?.match.status === "playing";
  // Once a call, whatever else changes.
  useEffect(() => {
    if (!key || started) return;
    summon(t.summons, detail);
    return stopSummoning;
  }, [key]);
  if (!call || [target, `/t/${id}`, `/referee/${id}`].includes(path.value)) return null;
  return (
    <a class="call" href={target}>
      <span>
        <strong>{t.summons}</strong> {detail}
      </span>
      <Icon name="next" />
    </a>
  );
}
