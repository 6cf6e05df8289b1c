import { FitText } from "../../ui/layout/FitText";
import { layoutOf, MOST_LINES } from "../frame/listLayout";
import { pageLabel, type Scene } from "../frame/scene";
import type { Size } from "../frame/size";

/** In em: the least size of a line, and how many letters of a name and of details it holds. */
const LINE = { width: 18.5, height: 1.55 };
const LETTERS = { name: 24, details: 40 };

/** A box of the list: a player or a team with its points, or a pair with its result. */
export interface Item {
  key: string | number;
  /** A rank, or a table's number. */
  label: string | number;
  /** Above the label. */
  caption?: string;
  medal?: number | null;
  names: { name: string; value: string }[];
  details?: string;
}

interface List {
  kind: Scene["kind"];
  key: string;
  title: string;
  items: Item[];
}

const linesFor = (text: string, letters: number) =>
  Math.min(MOST_LINES, Math.ceil(text.length / letters));

function measured(item: Item) {
  const shares = item.names.map(({ name }) => Math.min(2, linesFor(name, LETTERS.name)) || 1);
  if (item.details) shares.push(linesFor(item.details, LETTERS.details));
  return { ...item, shares, lines: shares.reduce((sum, each) => sum + each) };
}

/** A list of places or pairs, on as many pages as it needs. */
export function listScenes({ kind, key, title, items }: List, size: Size): Scene[] {
  if (!items.length) return [];
  const { pages, style } = layoutOf(items.map(measured), size, LINE);

  return pages.map((some, n) => ({
    kind,
    key: `${key} ${n}`,
    title,
    page: pageLabel(n, pages),
    body: (
      <ol class="hall-columns hall-list" style={style} aria-label={title}>
        {some.map((item) => (
          <Box {...item} key={item.key} />
        ))}
      </ol>
    ),
  }));
}

function Box({
  label,
  caption,
  medal,
  names,
  details,
  lines,
  shares,
}: ReturnType<typeof measured>) {
  return (
    <li data-medal={medal} style={{ "--lines": lines }}>
      <p class="label">
        {caption && <small>{caption}</small>} {label}
      </p>
      <div>
        {names.map(({ name, value }, n) => (
          <p key={name} style={{ flex: shares[n] }}>
            <FitText class="who" text={name} />
            <b>{value}</b>
          </p>
        ))}
        {details && (
          <p style={{ flex: shares.at(-1) }}>
            <FitText class="details" text={details} />
          </p>
        )}
      </div>
    </li>
  );
}
