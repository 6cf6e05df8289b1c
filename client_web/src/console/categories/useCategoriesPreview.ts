import { ask } from "../../net/requests";
import type { CategoriesPreview } from "../../net/wire";
import { useAnswer } from "../../ui/hooks/useAnswer";
import type { NamedCategory } from "./words";

const TYPING_MS = 200;

/**
 * Whom these categories would take, among one game's entrants or all. The last answer stays until
 * the next comes. There is none without a tournament, or while a value is one that it refuses.
 */
export function useCategoriesPreview(
  tournament: string | undefined,
  named: NamedCategory[],
  game?: string,
): CategoriesPreview | null {
  const categories = named.map(({ name, category }) => ({ name, category }));
  const question = { type: "preview_categories", categories, game } as const;
  const preview = useAnswer(
    tournament ? () => ask(tournament, question).catch(() => null) : null,
    [tournament, JSON.stringify(question)],
    TYPING_MS,
  );
  return preview?.categories.length === named.length ? preview : null;
}
