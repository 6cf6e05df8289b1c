import { useEffect, useRef } from "preact/hooks";
import { endings, t as words } from "../texts";
import type { Position, Spot } from "../types";
import { spotName } from "../words";
import { openSpots, playByKey } from "./keys";
import { blockAt, sameSpot } from "./strokes";
import { t } from "./texts";
import type { Hand } from "./useHand";
import { HOME } from "./viewpoint";

interface Props {
  position: Position;
  hand: Hand;
}

export function stateOf(position: Position, spot: Spot): string {
  const { held, felt } = position;
  const feel = felt.find((each) => sameSpot(each, spot))?.feel;
  if (held && sameSpot(held, spot)) return words.out(Math.round(Math.abs(held.out)));
  if (feel) return words[feel];
  return spot.level < position.open_levels ? t.block : t.tooHigh;
}

/** The tower as a table of buttons, its top first. */
export function TextTower({ position, hand }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const marked = hand.spot ?? position.held;
  const entry = marked ?? openSpots(position).at(-1) ?? null;
  const markedName = marked && spotName(marked);
  const placing = hand.job === "place";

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
        aria-disabled={hand.job !== "take" || spot.level >= position.open_levels}
        tabIndex={sameSpot(spot, entry) ? 0 : -1}
        onClick={() => hand.tryBlock(spot)}
        onFocus={({ currentTarget }) => {
          // Not for a finger: the tray would open and move the button from under it.
          const byKey = currentTarget.matches(":focus-visible");
          if (byKey && hand.job === "take" && !hand.spot) hand.select(spot);
        }}
        onKeyDown={(event) => {
          const from = hand.spot ?? spot;
          if (hand.job === "take") playByKey(event, { ...hand, spot: from }, position, HOME);
        }}
      >
        {state}
      </button>
    );
  };
  const { landing, levels } = position;
  const aimed = landing && hand.aim && { level: landing.level, slot: hand.aim.slot };
  const height = Math.max(levels.length, (landing?.level ?? 0) + 1);

  return (
    <div ref={list} class="jenga-text">
      <table>
        <caption>{position.fell ? endings.fell : words.standing(levels.length)}</caption>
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
