import { useState } from "preact/hooks";
import { useTimeout } from "../../ui/hooks/useTimeout";
import { chunks } from "../../ui/layout/chunks";
import { howManyFit } from "../frame/size";
import { Calls, type CallsProps } from "./Calls";

const STRIP_PAGE_MS = 5000;
const STRIP_CALL_WIDTH = 18.5;

/** The lower third: one row of calls at a time, beneath every other scene. */
export function CallStrip({
  tournament,
  calls,
  width,
  page,
}: Omit<CallsProps, "columns"> & { width: number; page: number }) {
  const columns = howManyFit(width, STRIP_CALL_WIDTH);
  const pages = chunks(calls, columns);
  return (
    <footer class="hall-strip">
      <Calls tournament={tournament} calls={pages[page % pages.length] ?? []} columns={columns} />
    </footer>
  );
}

/**
 * The strip's page number. The parent holds it, so that a long list goes on where it was after a
 * scene that hides the strip.
 */
export function useStripPage(shown: boolean): number {
  const [page, setPage] = useState(0);
  useTimeout(STRIP_PAGE_MS, `${page} ${shown}`, () => shown && setPage(page + 1));
  return page;
}
