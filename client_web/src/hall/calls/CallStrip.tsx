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
  turn,
}: Omit<CallsProps, "columns"> & { width: number; turn: number }) {
  const columns = howManyFit(width, STRIP_CALL_WIDTH);
  const pages = chunks(calls, columns);
  return (
    <footer class="hall-strip">
      <Calls tournament={tournament} calls={pages[turn % pages.length] ?? []} columns={columns} />
    </footer>
  );
}

/** Kept by the strip's owner, so that a long list goes on where it was after a scene without it. */
export function useStripPage(shown: boolean): number {
  const [turn, setTurn] = useState(0);
  useTimeout(STRIP_PAGE_MS, `${turn} ${shown}`, () => shown && setTurn(turn + 1));
  return turn;
}
