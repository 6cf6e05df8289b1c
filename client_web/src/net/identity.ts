import { storedSignal } from "../storage";
import type { AcceptInvitationCommand } from "./wire";

/** Random bytes in hex. `crypto.randomUUID` would be missing on a plain-HTTP address. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

export const token = storedSignal("token", randomHex(16));
export const ownName = storedSignal("name", "");
export const organiserKey = storedSignal<string | null>("key", null);
/**
 * The command that redeems a private link's secret. It is stored until the server answers, since
 * the connection may drop and the address bar no longer holds the secret.
 */
export const invitation = storedSignal<AcceptInvitationCommand | null>(
  "invitation",
  null,
  "sessionStorage",
);
/** A card's code that waits, in the same way, for its tournament's page. */
export const scannedCard = storedSignal<{ page: string; code: string } | null>(
  "card",
  null,
  "sessionStorage",
);
/** An invitation to become a table, which waits in the same way. */
export const tableCode = storedSignal<{ tournament: string; code: string } | null>(
  "table-code",
  null,
  "sessionStorage",
);
/** The tournament in which this browser is a table. It then shows no other page. */
export const tableIn = storedSignal<string | null>("table-in", null);

/** Takes the secret out of a private link, so that it does not linger in the address bar. */
export function takeSecretFromUrl(): void {
  const secret = location.hash.slice(1);
  const [, kind, code] = secret.match(/^(invitation|card)=(.+)/) ?? [];
  const tournament = location.pathname.match(/^\/table\/(.+)/)?.[1];
  if (secret && tournament) tableCode.value = { tournament, code: secret };
  else if (tableIn.peek()) return;
  else if (code && kind === "card") scannedCard.value = { page: location.pathname, code };
  else if (code) invitation.value = { type: "accept_invitation", code };
  else if (secret && location.pathname.startsWith("/admin"))
    organiserKey.value = new URLSearchParams(`key=${secret}`).get("key");
  else return;
  history.replaceState(null, "", location.pathname);
}
