import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Mark } from "../../games/game";
import { t } from "../texts";
import type { Playback } from "./usePlayback";

/** A finger that has gone less far sideways may be about to scroll the page. */
const DRAG_PIXELS = 8;

export interface ScrubberProps {
  playback: Playback;
  marks: Mark[];
  /** The step in words. */
  valueText: string;
  /** A chart, which can be dragged along like the track. */
  children: ComponentChildren;
}

/**
 * The timeline. Its range input serves only keys and screen readers, since on iOS the input's track
 * would ignore a finger.
 */
export function Scrubber({
  playback: { step, steps, go },
  marks,
  valueText,
  children,
}: ScrubberProps) {
  const track = useRef<HTMLDivElement>(null);
  const drag = useRef<{ from: number; dragging: boolean } | null>(null);
  const share = (of: number) => ({ "--at": of / Math.max(1, steps) });

  function follow({ clientX, type }: PointerEvent) {
    const [held, box] = [drag.current, track.current?.getBoundingClientRect()];
    if (!held || !box) return;
    held.dragging ||= type === "pointerup" || Math.abs(clientX - held.from) > DRAG_PIXELS;
    const to = Math.round((steps * (clientX - box.left)) / box.width);
    if (held.dragging && to !== step) go(to);
  }

  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = { from: event.clientX, dragging: event.pointerType === "mouse" };
    follow(event);
  }

  function release(event: PointerEvent) {
    if (event.type === "pointerup") follow(event);
    drag.current = null;
  }

  return (
    <div
      class="scrubber"
      style={share(step)}
      onPointerDown={press}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerCancel={release}
    >
      {children}
      <div ref={track} class="track">
        {marks.map((mark) => (
          <i key={mark.step} class="pin" style={share(mark.step)} aria-hidden="true" />
        ))}
      </div>
      <input
        type="range"
        min={0}
        max={steps}
        value={step}
        aria-label={t.scrubber}
        aria-valuetext={valueText}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
