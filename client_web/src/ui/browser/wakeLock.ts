/** Keeps the screen on. One lock serves the whole tab, so a change of page needs no new tap. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { IS_WEBKIT, onGesture } from "./gesture";
import { audioContext } from "./sound";

/** Browsers offer a wake lock on secure origins only, so not at a school's plain-HTTP address. */
export const HAS_WAKE_LOCK = "wakeLock" in navigator;

/** Whether the browser has granted the lock, or plays the video. If not, the next tap asks again. */
export const keptAwake = signal(false);

const FRAME_MS = 5000;
/** The lock outlasts its page by this long, as the next page may want it. */
const HANDOVER_MS = 500;

interface WakeLock {
  hold(): void;
  release(): void;
}

let holders = 0;
let primed = false;
let lock: WakeLock | undefined;

function nativeLock(): WakeLock {
  let held: WakeLockSentinel | undefined;
  function release() {
    const old = held;
    held = undefined;
    keptAwake.value = false;
    void old?.release();
  }
  function keep(granted: WakeLockSentinel) {
    if (held || !holders) return granted.release();
    held = granted;
    keptAwake.value = true;
    granted.onrelease = () => held === granted && release();
  }
  return { hold: () => held || navigator.wakeLock.request("screen").then(keep, () => {}), release };
}

function silence(): MediaStreamTrack[] {
  const audio = audioContext();
  const source = new ConstantSourceNode(audio, { offset: 0 });
  const output = audio.createMediaStreamDestination();
  source.connect(output);
  source.start();
  return output.stream.getTracks();
}

/**
 * A browser keeps the screen on for a live video in view, however small, as for a video call.
 * WebKit does so only if the video has a sound track and is not muted.
 */
function videoLock(): WakeLock {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const draw = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  draw(); // Firefox captures no canvas that has never been drawn on
  const tracks = [...canvas.captureStream().getTracks(), ...(IS_WEBKIT ? silence() : [])];
  const video = Object.assign(document.createElement("video"), {
    className: "awake",
    muted: !IS_WEBKIT,
    playsInline: true,
    tabIndex: -1,
  });
  video.setAttribute("aria-hidden", "true");
  video.onplaying = () => {
    keptAwake.value = true;
  };
  video.onpause = video.onemptied = () => {
    keptAwake.value = false;
  };
  setInterval(() => video.paused || draw(), FRAME_MS);
  return {
    hold() {
      if (!video.isConnected) document.body.append(video);
      // A new stream each time, as WebKit may not hold the screen for one that was paused.
      if (video.paused) video.srcObject = new MediaStream(tracks);
      video.play().catch(() => {}); // before the first tap, or on a phone that is saving power
      draw();
    },
    release() {
      video.pause();
      video.remove();
    },
  };
}

function hold(): void {
  lock ??= HAS_WAKE_LOCK ? nativeLock() : videoLock();
  lock.hold();
}

function update(): void {
  if (holders && !document.hidden) hold();
  else lock?.release();
}

document.addEventListener("visibilitychange", update);
onGesture(({ type }) => {
  // WebKit grants either lock only in a tap, but then remembers. A draw of pairs comes with none.
  if (IS_WEBKIT && !primed && type === "click") {
    primed = true;
    hold();
  }
  update();
});

/** Keeps the screen on while `wanted`. Any number of components may ask at once. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    holders++;
    update();
    return () => {
      holders--;
      setTimeout(update, HANDOVER_MS);
    };
  }, [wanted]);
}
