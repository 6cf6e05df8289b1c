/** The running order: what the screen has to show of a tournament now. */

import type { CupView, TournamentView } from "../../net/wire";
import { drawnCups, podiumOf, undrawnCups } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { chunks } from "../../ui/layout/chunks";
import { callsOf, needsDirections } from "../calls/Calls";
import { callScenes } from "../calls/callScenes";
import type { Scene } from "../frame/scene";
import { aboveStrip, type Size } from "../frame/size";
import { bracketScenes } from "../knockout/bracketScenes";
import { roundScenes } from "../league/roundScenes";
import { LiveBoard } from "../live/LiveBoard";
import { liveRooms } from "../live/liveRooms";
import type { Tensions } from "../live/tension";
import { nameScenes } from "../names/nameScenes";
import { Podium } from "../podium/Podium";
import { categoryScenes, standingsScenes, teamScenes } from "../standings/standingsScenes";
import { t } from "../texts";
import { Welcome } from "../welcome/Welcome";

const PAGES_BETWEEN_BOARDS = 4;
const CUPS_PER_WELCOME = 3;
export const ROOMY_HEIGHT = 20;

const MATCH_SCENES: Record<CupView["format"], typeof bracketScenes> = {
  knockout: bracketScenes,
  swiss: roundScenes,
  round_robin: roundScenes,
};

function cupScenes(tournament: TournamentView, cup: CupView, size: Size): Scene[] {
  // A league is read from its standings, and a knockout from its bracket.
  const matches = MATCH_SCENES[cup.format];
  const order = cup.round_count ? [standingsScenes, matches] : [matches, standingsScenes];
  const scenes = [categoryScenes, ...order].flatMap((some) => some(tournament, cup, size));
  const podium: Scene = {
    kind: "podium",
    key: `podium ${cup.id}`,
    title: `${cupName(cup)} · ${terms.podium}`,
    body: <Podium tournament={tournament} places={podiumOf(cup)} ofCup />,
  };
  return cup.podium.length ? [podium, ...scenes] : scenes;
}

export function scenesOf(tournament: TournamentView, size: Size, tensions: Tensions): Scene[] {
  const calls = callsOf(tournament);
  const sceneSize = calls.some(needsDirections) ? aboveStrip(size) : size;
  const drawn = drawnCups(tournament);
  const cupsInTurn = drawn.flatMap((cup) => {
    const live = (n: number): Scene => ({
      kind: "live",
      key: `live ${cup.id} ${n}`,
      title: `${cupName(cup)} · ${t.live}`,
      body: <LiveBoard cup={cup} tensions={tensions} roomy={sceneSize.height > ROOMY_HEIGHT} />,
    });
    return chunks(cupScenes(tournament, cup, sceneSize), PAGES_BETWEEN_BOARDS).flatMap((some, n) =>
      liveRooms([cup]).length ? [live(n), ...some] : some,
    );
  });

  const undrawn = undrawnCups(tournament);
  const welcomes = chunks(undrawn, CUPS_PER_WELCOME).map(
    (cups, n): Scene => ({
      kind: "welcome",
      key: `welcome ${n}`,
      title: tournament.entries_open ? t.join : t.follow,
      body: (
        <Welcome tournament={tournament} cups={cups} greets={sceneSize.height > ROOMY_HEIGHT} />
      ),
    }),
  );
  const [byTable, byName] = [callScenes(tournament, calls, size), nameScenes(tournament, size)];
  // A league's round lists the same pairs by table, so pages of calls would only delay the rest.
  const repeated =
    byTable.length > 1 && calls.every(({ cup }) => cup.round_count && cup.venue === "table");
  const directions = repeated ? byName : [...byTable, ...byName];
  return [...directions, ...cupsInTurn, ...teamScenes(tournament, sceneSize), ...welcomes];
}
