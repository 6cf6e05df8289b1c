import { gameId } from "../games";
import { server } from "../net/connection";
import { useStream } from "../net/streams";
import type { CupView, TournamentView } from "../net/wire";

/** Which controls are worth showing to this judge. The server refuses the others anyway. */
export function useAuthority({ id }: TournamentView) {
  const { you } = useStream<"tournament">(id);
  const includesMe = (entries: number[]) => entries.includes(you?.entry ?? -1);
  return {
    includesMe,
    mayRule: (cup: CupView, about: number[]) =>
      Boolean(you?.judges.includes(gameId(cup.rules))) &&
      (Boolean(server.value?.organiser) || !includesMe(about)),
  };
}
