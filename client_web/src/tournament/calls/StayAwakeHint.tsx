import { IS_WEBKIT } from "../../ui/browser/gesture";
import { HAS_WAKE_LOCK, keptAwake } from "../../ui/browser/wakeLock";
import { t } from "./texts";

/** Tells a waiting player of an iPhone that its screen is not kept on, or not for certain. */
export function StayAwakeHint() {
  if (!IS_WEBKIT || (HAS_WAKE_LOCK && keptAwake.value)) return null;
  return (
    <p class="stay-awake muted" role="status">
      {keptAwake.value ? t.mayLock : <strong>{t.tapOnce}</strong>}
    </p>
  );
}
