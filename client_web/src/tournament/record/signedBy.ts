import { server } from "../../net/connection";
import type { Note, TournamentView, TournamentYou } from "../../net/wire";

/** Whether a line bears this viewer's signature as a judge, from any of their devices. */
export function signedBy(you: TournamentYou, { judges }: TournamentView, note: Note): boolean {
  const { role, name } = note.signature;
  if (server.value?.organiser) return role === "organiser";
  return role === "judge" && you.judges.some((game) => judges[game]?.name === name);
}
