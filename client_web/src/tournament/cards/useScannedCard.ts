import { useEffect } from "preact/hooks";
import { scannedCard } from "../../net/identity";
import { send } from "../../net/requests";
import { showRefusal } from "../../ui/messages/toasts";
import type { Viewer } from "./held";
import { useSwitch } from "./useSwitch";

/** Claims the card that brought this phone here. `claiming` lasts until that is answered. */
export function useScannedCard(viewer: Viewer) {
  const { id } = viewer.tournament;
  const { mayClaim, dialog } = useSwitch(viewer);
  const code = scannedCard.value?.page === `/t/${id}` ? scannedCard.value.code : null;
  useEffect(() => {
    if (code === null) return;
    mayClaim(code)
      .then((agreed) => (agreed ? send(id, { type: "claim_card", code }) : null))
      .catch(showRefusal)
      .finally(() => {
        if (scannedCard.peek()?.code === code) scannedCard.value = null;
      });
  }, [id, code]);
  return { claiming: code !== null, dialog };
}
