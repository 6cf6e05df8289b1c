/** The running order: what the screen has to show of a tournament now. */
import type { ComponentChild } from "preact";
import { chunks, currentParts, type Part } from "../display/parts";
import { Tree } from "../display/Tree";
import type { Cup, Tournament } from "../net/protocol";
import { type CupMatch, drawnCups } from "../tournament/steps";
import { t as words } from "../tournament/texts";
import { cupName, roundName } from "../tournament/wording";
import { Calls, callsOf, needsDirections } from "./Calls";
import { Final, finalOf } from "./Final";
import { Live } from "./Live";
import { liveRooms, type Tensions } from "./scouting";
import { aboveStrip, fitting, type Size } from "./size";
import { t } from "./texts";
import { Welcome } from "./Welcome";
import { Winners } from "./Winners";

const BRACKETS_BETWEEN_BOARDS = 4;
const CUPS_PER_WELCOME = 3;

/** In em: the least that a card needs to hold two names legibly, and two of the longest. */
const CALL = { width: 17, wide: 18.5, height: 4.6 };
const LARGEST_ZOOM = 1.7;
const AIR = 0.85;
/** A pairing is taller where a name may need more lines: in a narrow column, or for its length. */
const PAIRING = { width: 14.5, height: 3.3, tall: 4.3, narrow: 16 };
const LONG_NAME = 40;
const ROUND_NAMES = 1.2;
const ROOMY = 20;

export interface Scene {
  kind: "calls" | "live" | "bracket" | "final" | "podium" | "welcome";
  key: string;
  title: string;
  page?: string;
  body: ComponentChild;
}

const pageOf = (n: number, { length }: unknown[]) => (length > 1 ? `${n + 1}/${length}` : "");

function hasLongNames({ entries }: Tournament): boolean {
  return entries.some(({ name }) => name.length > LONG_NAME);
}

function callScenes(tournament: Tournament, calls: CupMatch[], { width, height }: Size): Scene[] {
  const card = hasLongNames(tournament) ? CALL.wide : CALL.width;
  const most = fitting(width, card);
  const perPage = most * fitting(height, CALL.height);
  const count = Math.min(calls.length, perPage);
  const zoomIn = (columns: number) =>
    Math.min(width / columns / card, height / Math.ceil(count / columns) / CALL.height);
  // A few calls fill the screen as well as many.
  const [columns = 1] = Array.from({ length: most }, (_, n) => n + 1).sort(
    (a, b) => zoomIn(b) - zoomIn(a),
  );
  const zoom = Math.min(LARGEST_ZOOM, Math.max(1, zoomIn(columns) * AIR));
  return chunks(calls, perPage).map((some, n, pages) => ({
    kind: "calls",
    key: `calls ${n}`,
    title: t.calls,
    page: pageOf(n, pages),
    body: <Calls tournament={tournament} calls={some} columns={columns} zoom={zoom} />,
  }));
}

function cupScenes(tournament: Tournament, cup: Cup, { width, height }: Size): Scene[] {
  const columns = Math.max(3, fitting(width, PAIRING.width));
  const tall = width / columns < PAIRING.narrow || hasLongNames(tournament);
  const rows = Math.max(3, fitting(height - ROUND_NAMES, tall ? PAIRING.tall : PAIRING.height));
  const three = finalOf(cup);
  const beforeFinal = (part: Part) => [...part.rows.keys()].some(({ stage }) => stage !== "final");
  const parts = currentParts(cup, { rows, columns }).filter((part) => !three || beforeFinal(part));
  const scenes = parts.map(
    (part, n): Scene => ({
      kind: "bracket",
      key: `bracket ${cup.id} ${n}`,
      title: `${cupName(cup)} · ${part.label || words.bracket}`,
      page: pageOf(n, parts),
      body: <Tree tournament={tournament} cup={cup} part={part} />,
    }),
  );
  if (three) {
    scenes.unshift({
      kind: "final",
      key: `final ${cup.id}`,
      title: `${cupName(cup)} · ${roundName(cup, three[0]?.round ?? 0)}`,
      body: <Final tournament={tournament} cup={cup} matches={three} />,
    });
  }
  const podium: Scene = {
    kind: "podium",
    key: `podium ${cup.id}`,
    title: `${cupName(cup)} · ${words.podium}`,
    body: <Winners tournament={tournament} cup={cup} />,
  };
  return cup.podium.length ? [podium, ...scenes] : scenes;
}

export function scenesOf(tournament: Tournament, size: Size, tensions: Tensions): Scene[] {
  const calls = callsOf(tournament);
  const above = calls.some(needsDirections) ? aboveStrip(size) : size;
  const drawn = drawnCups(tournament);
  const action = drawn.flatMap((cup) => {
    const live = (n: number): Scene => ({
      kind: "live",
      key: `live ${cup.id} ${n}`,
      title: `${cupName(cup)} · ${t.live}`,
      body: <Live cup={cup} tensions={tensions} roomy={above.height > ROOMY} />,
    });
    return chunks(cupScenes(tournament, cup, above), BRACKETS_BETWEEN_BOARDS).flatMap((some, n) =>
      liveRooms([cup]).length ? [live(n), ...some] : some,
    );
  });

  const undrawn = tournament.cups.filter(({ status }) => status === "entries");
  const welcomes = chunks(undrawn, CUPS_PER_WELCOME).map(
    (cups, n): Scene => ({
      kind: "welcome",
      key: `welcome ${n}`,
      title: tournament.entries_open ? t.join : t.follow,
      body: <Welcome tournament={tournament} cups={cups} greets={above.height > ROOMY} />,
    }),
  );
  return [...callScenes(tournament, calls, size), ...action, ...welcomes];
}
