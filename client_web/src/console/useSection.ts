import { useState } from "preact/hooks";
import type { Filter } from "./people/filters";

export type Section = "matches" | "people" | "papers" | "settings";

interface Shown {
  section: Section;
  cup?: number;
  filter?: Filter;
}

/** The tournament whose Papers section was last open, so that a printout leads back to it. */
let lastOnPapers: string | null = null;

/** The console's open section, cup and filter. They are kept in the history, so a reload finds them. */
export function useSection(tournament: string) {
  const [shown, setShown] = useState<Shown>(() => ({
    section: lastOnPapers === tournament ? "papers" : "matches",
    ...history.state,
  }));
  function go(change: Partial<Shown>) {
    const next = { ...shown, ...change };
    lastOnPapers = next.section === "papers" ? tournament : null;
    history.replaceState(next, "");
    setShown(next);
  }
  return [shown, go] as const;
}
