import type { CupView, TournamentView } from "../../net/wire";
import { cupName, entryName } from "../../tournament/model/names";
import { hasResults, pointsText, standingsOf } from "../../tournament/model/standings";
import { t as standingsTerms, teamTables } from "../../tournament/standings/texts";
import { memberNames, teamTableIsFinal } from "../../tournament/standings/words";
import type { Scene } from "../frame/scene";
import type { Size } from "../frame/size";
import { Podium } from "../podium/Podium";
import { t } from "../texts";
import { listScenes } from "./listScenes";

/** What three lines of a team's box hold legibly. */
const MOST_LETTERS = 120;

/** Everybody's place, once there is a result, and unless the podium says it all. */
export function standingsScenes(tournament: TournamentView, cup: CupView, size: Size): Scene[] {
  if (!hasResults(cup) || (!cup.round_count && cup.scores.length <= cup.podium.length)) return [];
  const items = standingsOf(cup).flatMap(({ entry, rank, points }) => {
    const value = cup.round_count ? pointsText(points) : "";
    const names = [{ name: entryName(tournament, entry), value }];
    const medal = cup.podium.includes(entry) ? rank : null;
    return rank === null ? [] : { key: entry, label: rank, medal, names };
  });
  const subject = { tied: t.levelForPodium, finished: t.finalPlaces }[cup.status as string];
  const title = `${cupName(cup)} · ${subject ?? standingsTerms.standings}`;
  return listScenes({ kind: "standings", key: `standings ${cup.id}`, title, items }, size);
}

/** A category's podium has steps, unless a place on it is shared. */
export function categoryScenes(tournament: TournamentView, cup: CupView, size: Size): Scene[] {
  const podiums = tournament.awards.podiums.filter((podium) => podium.cup === cup.id);
  return podiums.flatMap(({ name, places }) => {
    const scene = {
      kind: "awards",
      key: `category ${cup.id} ${name}`,
      title: `${cupName(cup)} · ${name}`,
    } as const;
    if (places.every(({ rank }, n) => rank === n + 1))
      return { ...scene, body: <Podium tournament={tournament} places={places} /> };
    const items = places.map(({ entry, rank }) => ({
      key: entry,
      label: rank,
      medal: rank,
      names: [{ name: entryName(tournament, entry), value: "" }],
    }));
    return listScenes({ ...scene, items }, size);
  });
}

export function teamScenes(tournament: TournamentView, size: Size): Scene[] {
  const final = teamTableIsFinal(tournament);
  const items = tournament.awards.teams.map((team) => ({
    key: team.name,
    label: team.rank,
    medal: final ? team.rank : null,
    names: [{ name: team.name, value: `${team.points}` }],
    details: asManyAsFit(memberNames(tournament, team)),
  }));
  const name = teamTables[tournament.teams.by ?? "group"];
  const title = final ? name : `${name} · ${t.soFar}`;
  return listScenes({ kind: "awards", key: "teams", title, items }, size);
}

function asManyAsFit(members: string[]): string {
  const some = members.filter((_, n) => members.slice(0, n + 1).join(", ").length <= MOST_LETTERS);
  const rest = members.length - some.length;
  return [...some, ...(rest ? [`+${rest}`] : [])].join(", ");
}
