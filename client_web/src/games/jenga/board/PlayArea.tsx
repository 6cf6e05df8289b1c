import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JengaFelt } from "../../../net/wire";
import { storedSignal } from "../../../storage";
import { useOnIncrease } from "../../../ui/hooks/useOnIncrease";
import type { PlayAreaProps, RoomOf } from "../../game";
import { Prompt } from "../../Prompt";
import { learn } from "../input/lessons";
import { sameSpot } from "../input/strokes";
import { type MoveInput, useMoveInput } from "../input/useMoveInput";
import { START_AZIMUTH } from "../input/viewpoint";
import { sentenceFor, spotName } from "../words";
import { Hint } from "./Hint";
import { MoveButtons } from "./MoveButtons";
import { RoundButton } from "./RoundButton";
import { TextTower } from "./TextTower";
import { TimeWarning } from "./TimeWarning";
import { type CanvasFailure, TowerCanvas } from "./TowerCanvas";
import { t } from "./texts";
import { useSpokenCursor } from "./useSpokenCursor";

const VIBRATIONS: Record<JengaFelt["feel"], number[]> = {
  loose: [15],
  tight: [40, 50, 40],
  stuck: [180],
};

const prefersText = storedSignal("jenga-text", false);

export async function preloadPicture(): Promise<void> {
  if (!prefersText.peek() && "WebGL2RenderingContext" in window)
    await import("../scene/TowerRenderer");
}

function instruction({ position: { held }, history }: RoomOf<"jenga">, input: MoveInput): string {
  const last = history.at(-1)?.play;
  if (input.mode === "place") return t.layIt;
  if (!held) return input.spot ? t.pullOrTry : t.pick;
  if (!held.chosen) return t.goOn;
  const jammed = last?.type === "stroked" && last.feel === "stuck" && !input.firm;
  return jammed ? t.needsForce : t.mustFinish;
}

/** The prompt's news: the move on its way, else a newly marked block, else the last play. */
function news({ history }: RoomOf<"jenga">, { mode, ready, spot, underWay }: MoveInput): string {
  const last = history.at(-1)?.play;
  if (mode === "place" && !ready) return `${t.laying}…`;
  if (spot && !ready) {
    return `${spotName(spot)}: ${underWay ? t.sliding(underWay.distance) : t.trying}…`;
  }
  if (spot && !sameSpot(spot, last ?? null)) return `${spotName(spot)}.`;
  return last ? sentenceFor(last) : "";
}

/** Moves the focus to the new mode's control when the focused one goes away with the old mode. */
function useKeptFocus(mode: MoveInput["mode"]) {
  const board = useRef<HTMLDivElement>(null);
  const wasInside = useRef(false);
  const before = document.activeElement;
  if (before !== document.body) wasInside.current = board.current?.contains(before) === true;
  useLayoutEffect(() => {
    const now = document.activeElement;
    const lost = now === document.body || (mode === "place" && now?.closest(".jenga-text"));
    if (!wasInside.current || !lost) return;
    const candidates = [".jenga-canvas:not([hidden])", ".aiming .primary", "td [tabindex='0']"];
    const next = candidates
      .map((each) => board.current?.querySelector<HTMLElement>(each))
      .find(Boolean);
    next?.focus({ preventScroll: true });
  }, [mode]);
  return board;
}

export function PlayArea(props: PlayAreaProps<RoomOf<"jenga">>) {
  const { room, seat } = props;
  const { position } = room;
  const input = useMoveInput(props);
  const board = useKeptFocus(input.mode);
  const [failure, setFailure] = useState<CanvasFailure>(null);
  const [attempt, setAttempt] = useState(0);
  const [azimuth, setAzimuth] = useState(START_AZIMUTH);
  const asText = prefersText.value || failure !== null;
  const awaited = input.mode !== "watch" && !input.ready;
  useSpokenCursor(room, input, azimuth);

  useOnIncrease(room.history.length, () => {
    const last = room.history.at(-1);
    if (last?.seat !== seat || last.play.type !== "stroked") return;
    navigator.vibrate?.(VIBRATIONS[last.play.feel]);
    if (last.play.chosen) learn("swipe");
  });

  function switchView() {
    prefersText.value = !asText;
    setFailure(null);
    setAttempt(attempt + 1);
  }

  return (
    <>
      <div
        ref={board}
        class={`board jenga ${asText ? "as-text" : ""} ${awaited ? "unconfirmed" : ""}`}
      >
        {!prefersText.value && failure !== "missing" && (
          <TowerCanvas
            key={attempt}
            room={room}
            input={input}
            hidden={asText}
            onFailure={setFailure}
            onOrbit={setAzimuth}
          />
        )}
        <div class="jenga-top">
          <TimeWarning room={room} mine={input.mode !== "watch"} />
          {asText ? (
            <p class="jenga-note hint">
              {failure ? t.noPicture : input.mode === "take" && t.textHint}
            </p>
          ) : (
            <Hint input={input} />
          )}
          <RoundButton name={asText ? "asPicture" : "asText"} onClick={switchView} />
        </div>
        {asText && <TextTower position={position} input={input} />}
        <MoveButtons input={input} position={position} azimuth={asText ? START_AZIMUTH : azimuth} />
      </div>
      <Prompt
        {...props}
        error={input.error}
        news={news(room, input)}
        detail={input.mode === "watch" ? "" : instruction(room, input)}
      />
    </>
  );
}
