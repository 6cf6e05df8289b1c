import { useEffect } from "preact/hooks";

/** Browsers offer this on secure origins only, so not at a room's plain-HTTP address. */
export const CAN_STAY_AWAKE = "wakeLock" in navigator;

export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !CAN_STAY_AWAKE) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets the lock go whenever the tab is hidden.
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
