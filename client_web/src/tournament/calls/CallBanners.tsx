import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useStream } from "../../net/streams";
import type { TournamentView } from "../../net/wire";
import { navigate, path } from "../../router";
import { Icon } from "../../ui/Icon";
import { alertPlayer, stopAlerting } from "../../ui/messages/attention";
import { recentPages } from "../../ui/page/recent";
import { type Held, heldPeople, type Viewer } from "../cards/held";
import { useSwitch } from "../cards/useSwitch";
import { summonsOf } from "./summons";
import { t } from "./texts";

/** The tournament as the open page shows it, if that page has one. */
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

/** Tells of a call to a match on any page, for everybody on this phone, in any tournament. */
export function CallBanners() {
  return (
    <>
      {followedTournaments().map((id) => (
        <TournamentCalls key={id} id={id} />
      ))}
    </>
  );
}

function TournamentCalls({ id }: { id: string }) {
  const { view, you } = useStream<"tournament">(id);
  const tournament = pageTournament.value?.id === id ? pageTournament.value : view;
  if (!tournament || !you) return null;
  return (
    <>
      {heldPeople(you).map((person) => (
        <CallBanner key={person.entry} tournament={tournament} you={you} person={person} />
      ))}
    </>
  );
}

function CallBanner({ person, ...viewer }: Viewer & { person: Held }) {
  const { tournament, you } = viewer;
  const { id } = tournament;
  const { switchTo, dialog } = useSwitch(viewer);
  const summons = summonsOf(tournament, person.entry);
  const title = you.others.length ? t.callFor(person.own.name) : t.callAlert;
  // Alerts once for each call, whatever else changes.
  useEffect(() => {
    if (!summons || summons.started) return;
    alertPlayer(title, summons.detail);
    return stopAlerting;
  }, [summons?.key]);
  if (!summons) return null;
  const { page: target, detail } = summons;
  const content = (
    <>
      <span>
        <strong>{title}</strong> {detail}
      </span>
      <Icon name="next" />
    </>
  );
  if (person.entry !== you.entry) {
    const answer = async () => (await switchTo(person)) && navigate(target);
    return (
      <>
        <button type="button" class="call" onClick={answer}>
          {content}
        </button>
        {dialog}
      </>
    );
  }
  if ([target, `/t/${id}`, `/referee/${id}`].includes(path.value)) return null;
  return (
    <a class="call" href={target}>
      {content}
    </a>
  );
}
