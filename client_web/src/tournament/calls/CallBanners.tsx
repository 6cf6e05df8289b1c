/** The tournament as the open page shows it, if that page has one. */
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useStream } from "../../net/streams";
import type { TournamentView } from "../../net/wire";
import { path } from "../../router";
import { Icon } from "../../ui/Icon";
import { alertPlayer, stopAlerting } from "../../ui/messages/attention";
import { recentPages } from "../../ui/page/recent";
import { type CupMatch, currentCall } from "../model/matches";
import { cupName, pairName } from "../model/names";
import { terms } from "../model/terms";
import { whyPlayedAgain } from "./playedAgain";
import { t } from "./texts";

const pageTournament = signal<TournamentView | undefined>(undefined);

/**
 * Makes the banners follow this page's view of its tournament. A page may freeze that view while a
 * move plays out, and then the call waits too.
 */
export function useCallsFrom(tournament: TournamentView | undefined): void {
  useLayoutEffect(() => {
    pageTournament.value = tournament;
    return () => {
      pageTournament.value = undefined;
    };
  }, [tournament]);
}

/** The tournaments that this device plays in or judges, and the open page's. */
export function followedTournaments(): string[] {
  const own = recentPages().flatMap(({ path }) => path.match(/^\/(?:t|admin)\/(.+)/)?.[1] ?? []);
  return [...new Set([...own, pageTournament.value?.id ?? []].flat())];
}

/** Tells a player on any page that they are called to a match, in any tournament they are in. */
export function CallBanners() {
  return (
    <>
      {followedTournaments().map((id) => (
        <CallBanner key={id} id={id} />
      ))}
    </>
  );
}

function describeCall(tournament: TournamentView, { cup, match }: CupMatch): string {
  const facts = [cupName(cup), pairName(tournament, cup, match)];
  if (match.table) facts.push(terms.table(match.table.number));
  if (whyPlayedAgain(tournament, { cup, match })) facts.push(t.again);
  return facts.join(" · ");
}

function CallBanner({ id }: { id: string }) {
  const { view, you } = useStream<"tournament">(id);
  const tournament = pageTournament.value?.id === id ? pageTournament.value : view;
  const call = tournament && currentCall(tournament, you?.entry);
  const key = call && [call.cup.id, call.match.id, call.match.attempt].join();
  const detail = call && describeCall(tournament, call);
  const target = call?.match.room ? `/r/${call.match.room}` : `/t/${id}`;
  const started = call?.match.status === "playing";
  // Alerts once for each call, whatever else changes.
  useEffect(() => {
    if (!key || started) return;
    alertPlayer(t.callAlert, detail);
    return stopAlerting;
  }, [key]);
  if (!call || [target, `/t/${id}`, `/referee/${id}`].includes(path.value)) return null;
  return (
    <a class="call" href={target}>
      <span>
        <strong>{t.callAlert}</strong> {detail}
      </span>
      <Icon name="next" />
    </a>
  );
}
