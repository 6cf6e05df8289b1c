import { storedSignal } from "../storage";
import { server } from "./connection";

/** A link for other devices: "localhost" would mean their own. */
export function shareableUrl(path: string): string {
  const own = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const address = server.value?.address;
  return (replacementFor(address) || (own && address) || location.origin) + path;
}

/** A browser assumes "http://", so nobody needs to type it. */
export function typedAddress(): string {
  return shareableUrl("").replace(/^http:\/\//, "");
}

/**
 * Set by the console, for every tab of the organiser's browser. It names the address that it
 * replaces, so that it lapses once the server starts on another network.
 */
export const chosenAddress = storedSignal<{ address: string; replaces: string } | null>(
  "address",
  null,
);

export function replacementFor(serversOwn: string | undefined): string | undefined {
  const chosen = chosenAddress.value;
  return chosen && chosen.replaces === serversOwn ? chosen.address : undefined;
}
