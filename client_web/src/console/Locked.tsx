import { server } from "../net/connection";
import { organiserKey } from "../net/identity";
import { Icon } from "../ui/Icon";
import { t } from "./texts";

/** Shown in place of the console to somebody with no key or invitation. */
export function Locked() {
  return (
    <div class="page narrow centred">
      <i class="trophy">
        <Icon name="lock" />
      </i>
      <h1>{t.locked}</h1>
      <p class="muted">
        {organiserKey.value && !server.value?.organiser ? t.wrongKey : t.lockedHint}
      </p>
    </div>
  );
}
