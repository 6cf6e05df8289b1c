import { remembered } from "../storage";

/**
 * Set by the console, for every tab of the organiser's browser. It names the address that it
 * replaces, so that it lapses once the server starts on another network.
 */
export const chosenAddress = remembered<{ address: string; replaces: string } | null>(
  "address",
  null,
);

export function insteadOf(serversOwn: string | undefined): string | undefined {
  const chosen = chosenAddress.value;
  return chosen && chosen.replaces === serversOwn ? chosen.address : undefined;
}
