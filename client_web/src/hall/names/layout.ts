/** Lays a list out in columns and pages: the fewest pages, and on those the largest type. */
import { howManyFit, type Size } from "../frame/size";

/** In em: the least size of a line of the list. A long name takes several. */
const LINE = { width: 16.5, height: 1.95 };
const LARGEST_ZOOM = 1.4;
export const MOST_LINES = 3;

/** Fills column after column, as the grid does. */
function paged<T extends { lines: number }>(items: T[], columns: number, rows: number): T[][] {
  const pages: T[][] = [];
  let [column, row] = [-1, rows];
  for (const item of items) {
    if (row + item.lines > rows) {
      [column, row] = [column + 1, 0];
      if (column % columns === 0) pages.push([]);
    }
    row += item.lines;
    pages.at(-1)?.push(item);
  }
  return pages;
}

export function layoutOf<T extends { lines: number }>(items: T[], { width, height }: Size) {
  const layout = (columns: number, rows: number) => ({
    columns,
    rows,
    zoom: Math.min(LARGEST_ZOOM, width / columns / LINE.width, height / rows / LINE.height),
    pages: paged(items, columns, rows),
  });
  const densest = layout(
    howManyFit(width, LINE.width),
    Math.max(MOST_LINES, howManyFit(height, LINE.height)),
  );
  let best = densest;
  for (let columns = densest.columns; columns >= 1; columns--)
    for (let rows = densest.rows; rows >= MOST_LINES; rows--) {
      const other = layout(columns, rows);
      if (other.pages.length > densest.pages.length) break;
      if (other.zoom >= best.zoom) best = other;
    }
  return best;
}
