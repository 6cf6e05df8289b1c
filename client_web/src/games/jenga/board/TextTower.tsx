import { useEffect, useRef } from "preact/hooks";
import type { JengaView } from "../../../net/wire";
import { openSpots, playByKey } from "../input/keys";
import { blockAt, sameSpot } from "../input/strokes";
import type { MoveInput } from "../input/useMoveInput";
import { START_AZIMUTH } from "../input/viewpoint";
import { endings, t as words } from "../texts";
import type { Spot } from "../tower";
import { spotName } from "../words";
import { t } from "./texts";

interface Props {
  position: JengaView;
  input: MoveInput;
}

export function stateOf(position: JengaView, spot: Spot): string {
  const { held, felt } = position;
  const feel = felt.find((each) => sameSpot(each, spot))?.feel;
  if (held && sameSpot(held, spot)) return words.out(Math.round(Math.abs(held.out)));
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

  const cell = (spot: Spot) => {
    if (blockAt(position, spot) === null) {
      return sameSpot(spot, aimed) ? <span class="aimed">{t.aimed}</span> : <span>{t.gap}</span>;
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
          if (input.mode === "take")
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

  return (
    <div ref={list} class="jenga-text">
      <table>
        <caption>{position.fell ? endings.fell : words.height(levels.length)}</caption>
        <tbody>
          {Array.from({ length: height }, (_, row) => height - 1 - row).map((level) => (
            <tr key={level}>
              <th scope="row">{level + 1}</th>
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
