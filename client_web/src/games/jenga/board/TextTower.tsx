import { useEffect, useRef } from "preact/hooks";
import type { JengaView } from "../../../net/wire";
import { openSpots, playByKey } from "../input/keys";
import { blockAt, feelAt, sameSpot } from "../input/strokes";
import type { MoveInput } from "../input/useMoveInput";
import { START_AZIMUTH } from "../input/viewpoint";
import { spoken, t as words } from "../texts";
import type { Spot } from "../tower";
import { spotName } from "../words";
import { postureOf } from "./posture";
import { t } from "./texts";

interface Props {
  position: JengaView;
  input: MoveInput;
}

export function stateOf(position: JengaView, spot: Spot): string {
  const { held } = position;
  const feel = feelAt(position, spot);
  if (held && sameSpot(held, spot)) return held.chosen ? words.halfOut : words.out;
  if (feel) return words[feel];
  return spot.level < position.open_levels ? t.block : t.tooHigh;
}

/** The tower as a grid of buttons, its top first. */
export function TextTower({ position, input }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const marked = input.spot ?? position.held;
  const entry = marked ?? openSpots(position).at(-1) ?? null;
  const markedName = marked && spotName(marked);
  const placing = input.mode === "place";

  useEffect(() => {
    const box = list.current;
    const button = box?.querySelector<HTMLElement>("[aria-current=true]");
    if (placing) box?.scrollTo(0, 0);
    if (!box || !button || !markedName) return;
    if (box.contains(document.activeElement)) button.focus({ preventScroll: true });
    // Not scrollIntoView, which would move the page as well.
    const [inner, outer] = [button.getBoundingClientRect(), box.getBoundingClientRect()];
    box.scrollTop +=
      Math.min(0, inner.top - outer.top - 4) + Math.max(0, inner.bottom - outer.bottom + 4);
  }, [markedName, placing]);

  const vacancy = (spot: Spot) => {
    const state = sameSpot(spot, aimed) ? t.aimed : t.vacant;
    return (
      <button
        type="button"
        class="vacant"
        aria-label={`${spotName(spot)}: ${state}`}
        aria-current={sameSpot(spot, aimed)}
        onClick={() => input.setAim({ slot: spot.slot })}
        onKeyDown={(event) => playByKey(event, input, position, START_AZIMUTH)}
      >
        {state}
      </button>
    );
  };
  const cell = (spot: Spot) => {
    if (blockAt(position, spot) === null) {
      return spot.level === aimed?.level ? vacancy(spot) : <span>{t.gap}</span>;
    }
    const state = stateOf(position, spot);
    return (
      <button
        type="button"
        aria-label={`${spotName(spot)}: ${state}`}
        aria-current={sameSpot(spot, marked)}
        aria-disabled={input.mode !== "take" || spot.level >= position.open_levels}
        tabIndex={sameSpot(spot, entry) ? 0 : -1}
        data-repeats
        onClick={() => input.tryBlock(spot)}
        onFocus={({ currentTarget }) => {
          // Not for a finger: the move buttons would open and shift this one from under it.
          const byKey = currentTarget.matches(":focus-visible");
          if (byKey && input.mode === "take" && !input.spot) input.select(spot);
        }}
        onKeyDown={(event) => {
          const from = input.spot ?? spot;
          if (input.mode !== "watch")
            playByKey(event, { ...input, spot: from }, position, START_AZIMUTH);
        }}
      >
        {state}
      </button>
    );
  };
  const { landing, levels } = position;
  const aimed = landing && input.aim && { level: landing.level, slot: input.aim.slot };
  const height = Math.max(levels.length, (landing?.level ?? 0) + 1);
  if (position.fell) return <p class="jenga-text fallen">{spoken.fallen}</p>;
  const { leans, askew } = postureOf(position);

  return (
    <div ref={list} class="jenga-text">
      <table>
        <caption>
          {words.height(levels.length)} {leans && <b>{t.leans}</b>}
        </caption>
        <tbody>
          {Array.from({ length: height }, (_, row) => height - 1 - row).map((level) => (
            <tr key={level} class={askew.includes(level) ? "askew" : ""}>
              <th scope="row">
                {level + 1} {askew.includes(level) && <small>{t.askew}</small>}
              </th>
              {[0, 1, 2].map((slot) => (
                <td key={slot}>{cell({ level, slot })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
