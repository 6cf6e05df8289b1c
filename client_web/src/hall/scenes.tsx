/** The running order: what the screen has to show of a tournament now. */
import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { chunks, currentParts } from "../display/parts";
import { Tree } from "../display/Tree";
import type { Cup, Tournament } from "../net/protocol";
import { t as words } from "../tournament/texts";
import { cupName } from "../tournament/wording";
import { useGrowth } from "../ui/motion";
import { useAfter } from "../ui/timing";
import { Calls, callsOf } from "./Calls";
import { Live, liveRooms, type Tensions } from "./Live";
import { t } from "./texts";
import { Welcome } from "./Welcome";
import { Winners } from "./Winners";

const SECONDS = { calls: 10, live: 25, bracket: 9, podium: 15, welcome: 15 };
const BRACKETS_BETWEEN_BOARDS = 4;
const CUPS_PER_WELCOME = 3;

/** In em: the least that a card needs to hold two names of 60 characters legibly. */
const CALL = { width: 17, height: 4.6 };
const PAIRING = { width: 14.5, height: 3.3 };
const ROUND_NAMES = 1.2;
const ROOMY = 20;
export const STRIP_HEIGHT = 4.8;

/** The stage without the strip of calls, in em. */
export interface Size {
  width: number;
  height: number;
}

export interface Scene {
  kind: keyof typeof SECONDS;
  key: string;
  title: string;
  page?: string;
  body: ComponentChild;
}

const fitting = (room: number, each: number) => Math.max(1, Math.floor(room / each));
const pageOf = (n: number, { length }: unknown[]) => (length > 1 ? `${n + 1}/${length}` : "");

export function callColumns({ width }: Size): number {
  return fitting(width, CALL.width);
}

function cupScenes(tournament: Tournament, cup: Cup, { width, height }: Size): Scene[] {
  const space = {
    rows: Math.max(3, fitting(height - ROUND_NAMES, PAIRING.height)),
    columns: Math.max(3, fitting(width, PAIRING.width)),
  };
  const scenes = currentParts(cup, space).map(
    (part, n, parts): Scene => ({
      kind: "bracket",
      key: `bracket ${cup.id} ${n}`,
      title: `${cupName(cup)} · ${part.label || words.bracket}`,
      page: pageOf(n, parts),
      body: <Tree tournament={tournament} cup={cup} part={part} />,
    }),
  );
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
  const perPage = callColumns(size) * fitting(size.height, CALL.height);
  const callScenes = chunks(calls, perPage).map((some, n, pages): Scene => {
    const columns = Math.min(callColumns(size), Math.ceil(Math.min(calls.length, perPage) / 4));
    const body = <Calls tournament={tournament} calls={some} columns={columns} />;
    return { kind: "calls", key: `calls ${n}`, title: t.calls, page: pageOf(n, pages), body };
  });

  const above = { ...size, height: size.height - (calls.length ? STRIP_HEIGHT : 0) };
  const drawn = tournament.cups.filter(({ status }) => status !== "entries");
  const brackets = drawn.flatMap((cup) => cupScenes(tournament, cup, above));
  const board = <Live tournament={tournament} tensions={tensions} />;
  const anyLive = liveRooms(tournament).length > 0;
  const action = chunks(brackets, BRACKETS_BETWEEN_BOARDS).flatMap((some, n): Scene[] =>
    anyLive ? [{ kind: "live", key: `live ${n}`, title: t.live, body: board }, ...some] : some,
  );

  const undrawn = tournament.cups.filter(({ status }) => status === "entries");
  const welcomes = chunks(undrawn, CUPS_PER_WELCOME).map(
    (cups, n): Scene => ({
      kind: "welcome",
      key: `welcome ${n}`,
      title: tournament.entries_open ? t.join : t.follow,
      body: <Welcome tournament={tournament} cups={cups} greets={above.height > ROOMY} />,
    }),
  );
  return [...callScenes, ...action, ...welcomes];
}

/** The scene on show. A cup that ends cuts in with its podium; `held` stops the rotation. */
export function useRotation(scenes: Scene[], held: boolean): Scene | undefined {
  const [shown, show] = useState({ key: scenes[0]?.key, index: 0, turn: 0 });
  const found = scenes.findIndex(({ key }) => key === shown.key);
  const index = found >= 0 ? found : shown.index % scenes.length;
  const scene = scenes[index];
  const cut = (to: number) => show({ key: scenes[to]?.key, index: to, turn: shown.turn + 1 });
  useAfter(1000 * SECONDS[scene?.kind ?? "welcome"], `${scene?.key} ${shown.turn} ${held}`, () => {
    if (!held) cut((index + 1) % scenes.length);
  });
  // A stand-in for a scene that has gone keeps its place when the list shifts again.
  useLayoutEffect(() => {
    if (found < 0 && scene) cut(index);
  });
  // After a draw, people look first for where to go.
  useGrowth(held ? 0 : 1, () => cut(0));

  const podiums = scenes.filter(({ kind }) => kind === "podium").map(({ key }) => key);
  const [celebrated] = useState(() => new Set(podiums));
  useGrowth(podiums.length, () => {
    const fresh = podiums.find((key) => !celebrated.has(key));
    for (const key of podiums) celebrated.add(key);
    if (fresh) cut(scenes.findIndex(({ key }) => key === fresh));
  });
  return scene;
}
