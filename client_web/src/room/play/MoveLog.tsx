import { useEffect, useRef } from "preact/hooks";
import { t } from "../texts";

export function MoveLog({ lines }: { lines: string[] }) {
  const list = useRef<HTMLOListElement>(null);
  const count = lines.length;
  useEffect(() => {
    if (count) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [count]);
  if (!count) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <ol ref={list} class="log" aria-label={t.moves} tabIndex={0}>
      {[...lines.entries()].map(([number, line]) => (
        <li key={number}>{line}</li>
      ))}
    </ol>
  );
}
