import { shareableUrl } from "../net/links";
import type { Network } from "../net/wire";
import { isLoopback } from "./network";
import { t } from "./texts";

interface Props {
  network: Network;
}

/** Whether no other device could open the links that this page makes. */
export function isUnreachable(): boolean {
  return isLoopback(shareableUrl(""));
}

export function UnreachableWarning({ network }: Props) {
  const loopbackOnly = network.addresses.length > 0;
  return (
    <p class="notice unreachable" role="status">
      {loopbackOnly ? t.loopback : t.noNetwork} {loopbackOnly && <code>--host 0.0.0.0</code>}
    </p>
  );
}
