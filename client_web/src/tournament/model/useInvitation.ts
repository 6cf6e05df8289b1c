import { useEffect } from "preact/hooks";
import { invitation } from "../../net/identity";
import { send } from "../../net/requests";
import { showRefusal } from "../../ui/messages/toasts";

/** Redeems the secret of a judge's or referee's link. True until it is answered. */
export function useInvitation(tournament: string): boolean {
  const command = invitation.value;
  useEffect(() => {
    if (!command) return;
    send(tournament, command)
      .catch(showRefusal)
      .finally(() => {
        invitation.value = null;
      });
  }, [tournament, command]);
  return command !== null;
}
