import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../net/requests";
import type { Desk, TournamentView, TournamentYou } from "../../net/wire";

/** The judges' private data, asked for again when it changes: one question at a time. */
export function useDesk(tournament: string, you: TournamentYou | undefined): Desk | null {
  const revision = you?.revision ?? null;
  const [answer, setAnswer] = useState<{ revision: number; desk: Desk | null } | null>(null);
  const asking = useRef(false);
  useEffect(() => {
    if (revision === null || revision === answer?.revision || asking.current) return;
    asking.current = true;
    void ask(tournament, { type: "desk" })
      .catch(() => null) // no longer a judge, which the view is about to say
      .then((desk) => {
        asking.current = false;
        setAnswer({ revision, desk });
      });
  }, [tournament, revision, answer]);
  return revision === null ? null : (answer?.desk ?? null);
}

/** The tournament with the judges' full names in place of the shortened public ones. */
export function withFullNames(tournament: TournamentView, desk: Desk | null): TournamentView {
  if (!tournament.short_names || !desk) return tournament;
  const names = new Map(desk.people.map(({ id, name }) => [id, name]));
  const entries = tournament.entries.map((entry, id) => ({
    ...entry,
    name: names.get(id) ?? entry.name,
  }));
  return { ...tournament, entries };
}
