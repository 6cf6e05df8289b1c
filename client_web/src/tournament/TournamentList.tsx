import { gameNamed } from "../games";
import type { TournamentListing } from "../net/wire";
import { Icon } from "../ui/Icon";
import { common } from "../ui/texts";
import { cupStatuses } from "./model/terms";

export function TournamentList({
  listings,
  base,
}: {
  listings: TournamentListing[];
  base: string;
}) {
  return (
    <div class="tiles">
      {listings.map(({ id, name, games, entries, status }) => (
        <a key={id} class="tile" href={`${base}/${id}`}>
          <i class="trophy">
            <Icon name="cup" />
          </i>
          <span>
            <strong>{name}</strong>
            <small>{games.map((game) => gameNamed(game).words.name).join(", ")}</small>
            <small>
              {status !== "removed" && cupStatuses[status]} · {common.people(entries)}
            </small>
          </span>
          <Icon name="next" />
        </a>
      ))}
    </div>
  );
}
