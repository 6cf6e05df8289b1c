/** Plays and the tower, put into words. */

import type { Games, Seat } from "../../net/wire";
import type { RoomOf } from "../game";
import { spoken, t } from "./texts";
import type { Spot } from "./tower";

/** Left and right are as seen from the corner where the camera starts. */
export function spotName({ level, slot }: Spot): string {
  return `${t.level(level + 1)}, ${t.slots[slot]}`;
}

function result(play: Games["jenga"]["play"]): string {
  if (play.type === "placed") return t.placed;
  if (play.free) return t.free;
  if (play.kind === "push_back") return t.back;
  const out = Math.round(Math.abs(play.out));
  return out ? `${t[play.feel]}, ${t.out(out)}` : t[play.feel];
}

export function logLine(play: Games["jenga"]["play"]): string {
  const dropped = play.dropped && !play.fell ? ` – ${t.dropped(play.dropped)}` : "";
  return `${spotName(play)}: ${result(play)}${dropped}`;
}

export function sentenceFor(play: Games["jenga"]["play"]): string {
  const shifted = play.type === "stroked" && play.stopped && !play.fell;
  return `${logLine(play)}.${shifted ? ` ${t.shifted}` : ""}`;
}

export function say(
  { history, seats }: RoomOf<"jenga">,
  step: number,
  viewer: Seat | null,
): string {
  const played = history[step];
  if (!played) return "";
  const whose = played.seat === viewer ? "" : `${seats[played.seat]?.name}. `;
  return whose + sentenceFor(played.play);
}

/** Only the levels that are not whole. The text view has every block. */
export function describe({ position: { levels, fell } }: RoomOf<"jenga">): string[] {
  if (fell) return [spoken.fallen];
  const gapped = [...levels.entries()].filter(([, blocks]) => blocks.includes(null));
  return [
    t.height(levels.length),
    ...gapped.map(([level, blocks]) => {
      const left = t.slots.filter((_, slot) => blocks[slot] !== null);
      return `${t.level(level + 1)}: ${spoken.only(left)}.`;
    }),
  ];
}
