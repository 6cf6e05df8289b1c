/** Lays a list out in columns and pages: the fewest pages, and on those the largest type. */
import { howManyFit, type Size } from "./size";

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

/** `line` is the least size of a line, in em. An item takes one or several. */
export function layoutOf<T extends { lines: number }>(
  items: T[],
  { width, height }: Size,
  line: Size,
) {
  const tallest = Math.max(MOST_LINES, ...items.map(({ lines }) => lines));
  const layout = (columns: number, rows: number) => ({
    columns,
    rows,
    zoom: Math.min(LARGEST_ZOOM, width / columns / line.width, height / rows / line.height),
    pages: paged(items, columns, rows),
  });
  const densest = layout(
    howManyFit(width, line.width),
    Math.max(tallest, howManyFit(height, line.height)),
  );
  let best = densest;
  for (let columns = densest.columns; columns >= 1; columns--)
    for (let rows = densest.rows; rows >= tallest; rows--) {
      const other = layout(columns, rows);
      if (other.pages.length > densest.pages.length) break;
      if (other.zoom >= best.zoom) best = other;
    }
  const { columns, rows, zoom, pages } = best;
  return { pages, style: { "--columns": columns, "--rows": rows, "--zoom": zoom } };
}
