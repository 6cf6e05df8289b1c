/** The server's address as other devices must open it, for links and QR codes. */
import { storedSignal } from "../storage";
import { publicAddress, server } from "./connection";

/** A link for other devices: "localhost" would mean their own. */
export function shareableUrl(path: string): string {
  const own = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const address = server.value?.address;
  const base = publicAddress.value || replacementFor(address) || (own && address);
  return (base || location.origin) + path;
}

/** The address as people type it: without "http://", which a browser assumes. */
export function typedAddress(): string {
  return shareableUrl("").replace(/^http:\/\//, "");
}

/**
 * The address that the organiser chose in the connection check, for every tab of their browser. It
 * names the address that it replaces, so that it lapses once the server starts on another network.
 */
export const chosenAddress = storedSignal<{ address: string; replaces: string } | null>(
  "address",
  null,
);

function replacementFor(serversOwn: string | undefined): string | undefined {
  const chosen = chosenAddress.value;
  return chosen && chosen.replaces === serversOwn ? chosen.address : undefined;
}
