/** A player's choices of how a call reaches them. */
import { useState } from "preact/hooks";
import { takeFocus } from "../../ui/browser/focus";
import { Button } from "../../ui/controls/Button";
import { Checkbox } from "../../ui/controls/fields";
import { canAskToNotify } from "../../ui/messages/attention";
import { t } from "./texts";
import { autoOpen } from "./useAutoOpen";

export function AutoOpenSwitch() {
  const set = (wanted: boolean) => {
    autoOpen.value = wanted;
  };
  return <Checkbox label={t.autoOpen} checked={autoOpen.value} onChange={set} />;
}

export function NotifyButton() {
  const [offered, offer] = useState(canAskToNotify);
  const [answer, setAnswer] = useState<NotificationPermission>("default");
  async function ask() {
    setAnswer(await Notification.requestPermission());
    offer(canAskToNotify());
  }
  if (offered) {
    return (
      <Button look="small" onClick={ask}>
        {t.notify}
      </Button>
    );
  }
  if (answer === "default") return null;
  return (
    <p ref={takeFocus} class="muted">
      {answer === "granted" ? t.willNotify : t.cannotNotify}
    </p>
  );
}
