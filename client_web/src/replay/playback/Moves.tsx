import { useEffect, useRef } from "preact/hooks";
import { boardOf } from "../../games";
import type { Mark } from "../../games/game";
import type { RoomView } from "../../net/wire";
import { t } from "../../room/texts";
import type { Playback } from "./usePlayback";

interface Props {
  room: RoomView;
  lines: string[];
  marks: Mark[];
  playback: Playback;
}

/** The list of plays. It is one stop for the Tab key, and the arrows move within it. */
export function Moves({ room, lines, marks, playback: { step, go } }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const { Token } = boardOf(room);
  const focusable = Math.max(0, step - 1);
  useEffect(() => {
    const element = list.current;
    const line = element?.children[focusable]?.querySelector("button");
    if (!element || !line) return;
    if (element.contains(document.activeElement)) line.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would also pull the board off a phone's screen.
    const above = line.offsetTop - element.scrollTop;
    if (above < 0 || above + line.offsetHeight > element.clientHeight) {
      element.scrollTop = line.offsetTop - (element.clientHeight - line.offsetHeight) / 2;
    }
  }, [focusable]);
  return (
    <ol ref={list} class="moves" aria-label={t.moves}>
      {room.history.map(({ seat }, n) => {
        const mark = marks.find((each) => each.step === n);
        return (
          <li key={n} class={mark ? "marked" : ""}>
            <button
              type="button"
              tabIndex={n === focusable ? 0 : -1}
              aria-current={n === step - 1 ? "step" : undefined}
              onClick={() => go(n + 1)}
            >
              <small>{n + 1}</small>
              <Token room={room} seat={seat} />
              <span>
                {lines[n]}
                {mark && <em> {mark.title}</em>}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
