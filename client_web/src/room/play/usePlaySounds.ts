import { boardOf } from "../../games";
import type { RoomView } from "../../net/wire";
import { play } from "../../ui/browser/sound";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";

function lastSound(room: RoomView) {
  const last = room.history.at(-1);
  return last && boardOf(room).sound(last.play);
}

/** A die is heard while it rolls, and anything else when it has landed. */
export function usePlaySounds(room: RoomView, ahead?: RoomView): void {
  const heard = ahead && lastSound(ahead) === "roll" ? ahead : room;
  const sound = lastSound(heard);
  useOnIncrease(heard.history.length, () => sound && play(sound));
}
