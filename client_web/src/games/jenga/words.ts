/** Plays and the tower, put into words. */

import type { Games, Seat } from "../../net/wire";
import type { RoomOf } from "../game";
import { spoken, t } from "./texts";
import type { Spot } from "./tower";

/** Left and right are as in the text view, and as seen from the corner where the camera starts. */
export function spotName({ level, slot }: Spot): string {
  return `${t.level(level + 1)}, ${t.slots[slot]}`;
}

/** Without left and right, so that it is true from wherever the tower is seen. */
export function placeName({ level, slot }: Spot): string {
  return `${t.level(level + 1)}, ${slot === 1 ? t.slots[1] : t.side}`;
}

function result(play: Games["jenga"]["play"]): string {
  if (play.type === "placed") return play.slid_off ? t.slidOff : t.placed;
  if (play.free) return t.free;
  if (play.kind === "push_back") return t.back;
  return play.out ? `${t[play.feel]}, ${play.chosen ? t.halfOut : t.out}` : t[play.feel];
}

export function logLine(play: Games["jenga"]["play"], name = placeName): string {
  if (play.fell) return `${name(play)}: ${t.fell}`;
  const others = play.dropped - Number(play.type === "placed" && play.slid_off);
  return `${name(play)}: ${result(play)}${others ? ` – ${t.dropped(others)}` : ""}`;
}

export function sentenceFor(play: Games["jenga"]["play"], name = placeName): string {
  const stopped = play.type === "stroked" && play.kind === "stroke" && play.stopped && !play.fell;
  return `${logLine(play, name)}.${stopped ? ` ${t.followed}` : ""}`;
}

export function whoToppled({ outcome, seats }: RoomOf<"jenga">, viewer: Seat | null): string {
  const loser = outcome?.winner ? 0 : 1;
  return loser === viewer ? t.youToppled : t.toppled(seats[loser]?.name ?? "");
}

export function say(
  { history, seats }: RoomOf<"jenga">,
  step: number,
  viewer: Seat | null,
): string {
  const played = history[step];
  if (!played) return "";
  const whose = played.seat === viewer ? "" : `${seats[played.seat]?.name}. `;
  return whose + sentenceFor(played.play, spotName);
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
