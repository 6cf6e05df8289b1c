import { refusals } from "../net/refusals";

/** Stands in for the ways to start a game while the organiser has closed them. */
export function FriendlyClosed() {
  return (
    <p class="notice" role="status">
      {refusals.friendly_closed}
    </p>
  );
}
