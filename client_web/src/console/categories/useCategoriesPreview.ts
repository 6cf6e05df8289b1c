import { useEffect, useState } from "preact/hooks";
import { ask } from "../../net/requests";
import type { CategoriesPreview, PreviewCategoriesQuestion } from "../../net/wire";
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
  const [preview, setPreview] = useState<CategoriesPreview | null>(null);
  const categories = named.map(({ name, category }) => ({ name, category }));
  const asked = JSON.stringify({ type: "preview_categories", categories, game });
  useEffect(() => {
    if (!tournament) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const question: PreviewCategoriesQuestion = JSON.parse(asked);
      const answer = await ask(tournament, question).catch(() => null);
      if (wanted) setPreview(answer);
    }, TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [tournament, asked]);
  return preview?.categories.length === named.length ? preview : null;
}
