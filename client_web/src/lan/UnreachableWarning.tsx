import { shareableUrl } from "../net/links";
import { isLoopback, type Network } from "./network";
import { t } from "./texts";

interface Props {
  network: Network;
}

/** Whether no other device could open the links that this page makes. */
export function isUnreachable(): boolean {
  return isLoopback(shareableUrl(""));
}

export function UnreachableWarning({ network }: Props) {
  const confined = network.addresses.length > 0;
  return (
    <p class="notice unreachable" role="status">
      {confined ? t.loopback : t.noNetwork} {confined && <code>--host 0.0.0.0</code>}
    </p>
  );
}
