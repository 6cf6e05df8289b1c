import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JengaFelt } from "../../../net/wire";
import { storedSignal } from "../../../storage";
import { useOnIncrease } from "../../../ui/hooks/useOnIncrease";
import type { PlayAreaProps, RoomOf } from "../../game";
import { Prompt } from "../../Prompt";
import { type MoveInput, useMoveInput } from "../input/useMoveInput";
import { START_AZIMUTH } from "../input/viewpoint";
import { AimSliders } from "./AimSliders";
import { FlatTower } from "./FlatTower";
import { MoveButtons } from "./MoveButtons";
import { instruction, news } from "./promptWords";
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

/** Moves the focus to what is left of the controls when the focused one goes away. */
function useFocusOnTower(mode: MoveInput["mode"]) {
  const board = useRef<HTMLDivElement>(null);
  const before = document.activeElement;
  const wasInside = useRef(false);
  if (before !== document.body) wasInside.current = board.current?.contains(before) === true;
  const lastMode = useRef(mode);
  useLayoutEffect(() => {
    const now = document.activeElement;
    const toLay = mode === "place" && lastMode.current !== mode && now?.closest(".jenga-text");
    lastMode.current = mode;
    if (!wasInside.current || !((now === document.body && before !== now) || toLay)) return;
    const candidates = [".jenga-canvas:not([hidden])", ".primary", "td [tabindex='0']", "button"];
    const next = candidates
      .map((each) => board.current?.querySelector<HTMLElement>(each))
      .find(Boolean);
    next?.focus({ preventScroll: true });
  });
  return board;
}

export function PlayArea(props: PlayAreaProps<RoomOf<"jenga">>) {
  const { room, seat, projected, speed = 1 } = props;
  const { position } = room;
  const input = useMoveInput(props);
  const board = useFocusOnTower(input.mode);
  const [failure, setFailure] = useState<CanvasFailure>(null);
  const [attempt, setAttempt] = useState(0);
  const [azimuth, setAzimuth] = useState(START_AZIMUTH);
  const [more, showMore] = useState(false);
  const wantsText = prefersText.value && !projected;
  const asText = !projected && (wantsText || failure !== null);
  const controls = { input, position, azimuth: asText ? START_AZIMUTH : azimuth };
  const awaited = input.mode !== "watch" && !input.ready;
  useSpokenCursor(room, input, controls.azimuth);

  useOnIncrease(room.history.length, () => {
    const last = room.history.at(-1);
    if (last?.seat !== seat || last.play.type !== "stroked") return;
    navigator.vibrate?.(VIBRATIONS[last.play.feel]);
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
        {!wantsText && failure !== "missing" && (
          <TowerCanvas
            key={attempt}
            room={room}
            input={input}
            hidden={failure !== null}
            more={more}
            speed={speed}
            onFailure={setFailure}
            onOrbit={setAzimuth}
          />
        )}
        {projected && failure && <FlatTower position={position} />}
        <div class="jenga-top">
          {!projected && (
            <RoundButton name={asText ? "asPicture" : "asText"} onClick={switchView} />
          )}
          <TimeWarning room={room} mine={input.mode !== "watch"} />
          {asText && failure && <p class="jenga-note hint">{t.noPicture}</p>}
          {!projected && (!asText || input.aim) && (
            <RoundButton name="more" aria-expanded={more} onClick={() => showMore(!more)} />
          )}
        </div>
        {asText && <TextTower position={position} input={input} />}
        {more && <AimSliders {...controls} />}
        <MoveButtons {...controls} />
      </div>
      <Prompt
        {...props}
        error={input.error}
        news={news(room, input)}
        detail={instruction(room, input, asText)}
      />
    </>
  );
}
