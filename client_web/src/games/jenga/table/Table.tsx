import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { storedSignal } from "../../../storage";
import { useOnIncrease } from "../../../ui/hooks/useOnIncrease";
import type { TableProps } from "../../game";
import { Prompt } from "../../Prompt";
import type { Feel, JengaRoom } from "../types";
import { spotName, told } from "../words";
import { Hint, learn } from "./Hint";
import { RoundButton } from "./RoundButton";
import { Stage, type Trouble } from "./Stage";
import { sameSpot } from "./strokes";
import { TextTower } from "./TextTower";
import { Tray } from "./Tray";
import { t } from "./texts";
import { type Hand, useHand } from "./useHand";
import { usePointing } from "./usePointing";
import { HOME } from "./viewpoint";
import { Warning } from "./Warning";

const BUZZ: Record<Feel, number[]> = { loose: [15], tight: [40, 50, 40], stuck: [180] };

const prefersText = storedSignal("jenga-text", false);

export async function preloadPicture(): Promise<void> {
  if (!prefersText.peek() && "WebGL2RenderingContext" in window) await import("../scene/Studio");
}

function advice({ position: { held }, history }: JengaRoom, hand: Hand): string {
  const last = history.at(-1)?.play;
  if (hand.job === "place") return t.layIt;
  if (!held) return hand.spot ? t.pullOrTry : t.pick;
  if (!held.chosen) return t.goOn;
  const jammed = last?.type === "stroked" && last.feel === "stuck" && !hand.firm;
  return jammed ? t.needsForce : t.mustFinish;
}

/** The move that is on its way, or else the last one, unless the player has gone on to another block. */
function news({ history }: JengaRoom, { job, ready, spot, underWay }: Hand): string {
  const last = history.at(-1)?.play;
  if (job === "place" && !ready) return `${t.laying}…`;
  if (spot && !ready) {
    return `${spotName(spot)}: ${underWay ? t.sliding(underWay.distance) : t.trying}…`;
  }
  if (spot && !sameSpot(spot, last ?? null)) return `${spotName(spot)}.`;
  return last ? told(last) : "";
}

/** When the control that had the focus goes away with its job, the next job's control takes it. */
function useKeptFocus(job: Hand["job"]) {
  const board = useRef<HTMLDivElement>(null);
  const wasInside = useRef(false);
  const before = document.activeElement;
  if (before !== document.body) wasInside.current = board.current?.contains(before) === true;
  useLayoutEffect(() => {
    const now = document.activeElement;
    const stranded = now === document.body || (job === "place" && now?.closest(".jenga-text"));
    if (!wasInside.current || !stranded) return;
    const heirs = [".jenga-stage:not([hidden])", ".aiming .primary", "td [tabindex='0']"];
    const heir = heirs.map((each) => board.current?.querySelector<HTMLElement>(each)).find(Boolean);
    heir?.focus({ preventScroll: true });
  }, [job]);
  return board;
}

export function Table(props: TableProps<JengaRoom>) {
  const { room, seat } = props;
  const { position } = room;
  const hand = useHand(props);
  const board = useKeptFocus(hand.job);
  const [trouble, setTrouble] = useState<Trouble>(null);
  const [attempt, setAttempt] = useState(0);
  const [azimuth, setAzimuth] = useState(HOME);
  const asText = prefersText.value || trouble !== null;
  const awaited = hand.job !== "watch" && !hand.ready;
  usePointing(room, hand, azimuth);

  useOnIncrease(room.history.length, () => {
    const last = room.history.at(-1);
    if (last?.seat !== seat || last.play.type !== "stroked") return;
    navigator.vibrate?.(BUZZ[last.play.feel]);
    if (last.play.chosen) learn("swipe");
  });

  function switchView() {
    prefersText.value = !asText;
    setTrouble(null);
    setAttempt(attempt + 1);
  }

  return (
    <>
      <div
        ref={board}
        class={`board jenga ${asText ? "as-text" : ""} ${awaited ? "unconfirmed" : ""}`}
      >
        {!prefersText.value && trouble !== "missing" && (
          <Stage
            key={attempt}
            room={room}
            hand={hand}
            hidden={asText}
            onTrouble={setTrouble}
            onWalk={setAzimuth}
          />
        )}
        <div class="jenga-top">
          <Warning room={room} mine={hand.job !== "watch"} />
          {asText ? (
            <p class="jenga-note hint">
              {trouble ? t.noPicture : hand.job === "take" && t.textHint}
            </p>
          ) : (
            <Hint hand={hand} />
          )}
          <RoundButton name={asText ? "asPicture" : "asText"} onClick={switchView} />
        </div>
        {asText && <TextTower position={position} hand={hand} />}
        <Tray hand={hand} position={position} azimuth={asText ? HOME : azimuth} />
      </div>
      <Prompt
        {...props}
        slip={hand.slip}
        news={news(room, hand)}
        detail={hand.job === "watch" ? "" : advice(room, hand)}
      />
    </>
  );
}
