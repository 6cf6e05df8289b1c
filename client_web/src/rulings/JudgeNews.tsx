import { useEffect, useRef } from "preact/hooks";
import type { TournamentView, TournamentYou } from "../net/wire";
import { path } from "../router";
import { useDesk, withFullNames } from "../tournament/model/desk";
import { allMatches, playersOf } from "../tournament/model/matches";
import { Icon } from "../ui/Icon";
import { alertPlayer } from "../ui/messages/attention";
import { t } from "./texts";
import { LastRuling } from "./undo/LastRuling";
import { urgentMatter, whereText } from "./urgentMatter";
import { useAuthority } from "./useAuthority";

/** What follows a judge from page to page: who needs them, and what they have just decided. */
export function JudgeNews({ view, you }: { view: TournamentView; you: TournamentYou }) {
  const tournament = withFullNames(view, useDesk(view.id, view.short_names ? you : undefined));
  return (
    <>
      <MatterBanner tournament={tournament} />
      <LastRuling key={path.value} tournament={tournament} />
    </>
  );
}

function MatterBanner({ tournament }: { tournament: TournamentView }) {
  const { mayRule } = useAuthority(tournament);
  const inbox = `/admin/${tournament.id}`;
  const matters = allMatches(tournament.cups).flatMap(({ cup, match }) => {
    const what = urgentMatter(tournament, match);
    if (!what || !mayRule(cup, playersOf(match))) return [];
    const key = [cup.id, match.id, match.attempt, match.calling].join();
    const where = whereText(tournament, { cup, match });
    return { key, what, where, target: match.room ? `/r/${match.room}` : inbox };
  });
  // Each matter rings once, on whichever page it finds the judge. The console's inbox rings itself.
  const heard = useRef<string[]>([]);
  useEffect(() => {
    const news = matters.find(({ key }) => !heard.current.includes(key));
    heard.current = matters.map(({ key }) => key);
    if (news && path.value !== inbox) alertPlayer(news.what, news.where);
  });
  const [first, ...others] = matters.filter(({ target }) => target !== path.value);
  if (!first || path.value === inbox) return null;
  return (
    <a class="call for-judge" href={first.target}>
      <span>
        <strong>{first.what}</strong> {first.where}
        {others.length > 0 && ` · ${t.moreMatters(others.length)}`}
      </span>
      <Icon name="next" />
    </a>
  );
}
