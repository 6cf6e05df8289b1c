import { useEffect } from "preact/hooks";

/** Browsers offer a wake lock on secure origins only, so not at a school's plain-HTTP address. */
export const HAS_WAKE_LOCK = "wakeLock" in navigator;

const FRAME_MS = 5000;

interface WakeLock {
  /** Called again whenever the tab is shown: the browser lets go while it is hidden. */
  hold(): void;
  release(): void;
}

function nativeLock(): WakeLock {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  return {
    hold() {
      lock = navigator.wakeLock.request("screen").catch(() => null);
    },
    release: () => void lock?.then((held) => held?.release()),
  };
}

/** A browser keeps the screen on for a live video in view, however small, as for a video call. */
function videoLock(): WakeLock {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const draw = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  draw(); // Firefox captures no canvas that has never been drawn on
  const stream = canvas.captureStream();
  const frames = setInterval(draw, FRAME_MS);
  const video = document.createElement("video");
  Object.assign(video, { className: "awake", muted: true, playsInline: true, srcObject: stream });
  video.setAttribute("aria-hidden", "true");
  video.tabIndex = -1;
  document.body.append(video);
  return {
    hold() {
      draw();
      video.play().catch(() => {}); // a phone that is saving power may refuse
    },
    release() {
      clearInterval(frames);
      for (const track of stream.getTracks()) track.stop();
      video.remove();
    },
  };
}

/** Keeps the screen on while `wanted`. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    const wakeLock = HAS_WAKE_LOCK ? nativeLock() : videoLock();
    const hold = () => document.hidden || wakeLock.hold();
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      wakeLock.release();
    };
  }, [wanted]);
}
