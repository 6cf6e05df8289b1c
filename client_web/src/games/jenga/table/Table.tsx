import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { remembered } from "../../../storage";
import { useGrowth } from "../../../ui/motion";
import type { TableProps } from "../../game";
import { Prompt } from "../../Prompt";
import { describe, spotName } from "../texts";
import type { Feel, JengaRoom } from "../types";
import { Hint, learn } from "./Hint";
import { RoundButton } from "./RoundButton";
import { Stage, type Trouble } from "./Stage";
import { sameSpot } from "./strokes";
import { TextTower } from "./TextTower";
import { Tray } from "./Tray";
import { t } from "./texts";
import { type Hand, useHand } from "./useHand";
import { HOME } from "./viewpoint";
import { Warning } from "./Warning";

const BUZZ: Record<Feel, number[]> = { loose: [15], tight: [40, 50, 40], stuck: [180] };

const prefersText = remembered("jenga-text", false);

function advice({ position: { held }, history }: JengaRoom, hand: Hand): string {
  const last = history.at(-1)?.play;
  if (hand.job === "place") return t.layIt;
  if (!held) return hand.spot ? t.pullOrTry : t.pick;
  if (!held.chosen) return t.goOn;
  const jammed = last?.type === "stroked" && last.feel === "stuck" && !hand.firm;
  return jammed ? t.needsForce : t.mustFinish;
}

/** What just happened and what to do next. The prompt is a live region, so this is read aloud. */
function commentary(room: JengaRoom, hand: Hand): string {
  const last = room.history.at(-1)?.play;
  const movedOn = hand.spot && !sameSpot(hand.spot, last ?? null);
  const news = movedOn
    ? [hand.spot && `${spotName(hand.spot)}.`]
    : [last && `${describe(last)}.`, last?.type === "stroked" && last.stopped && t.shifted];
  return [...news, hand.job !== "watch" && advice(room, hand)].filter(Boolean).join(" ");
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

  useGrowth(room.history.length, () => {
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
      <div ref={board} class={`board jenga ${asText ? "as-text" : ""}`}>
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
      <Prompt {...props} detail={commentary(room, hand)} />
    </>
  );
}
