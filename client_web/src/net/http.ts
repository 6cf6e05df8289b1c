/** HTTP requests, for files and whatever else does not go over the socket. */
import { server } from "./connection";
import { organiserKey } from "./identity";
import { Refused } from "./requests";
import type { HttpAnswers, HttpRefusal } from "./wire";

type Filled<Path> = Path extends `${infer Start}{${string}}${infer Rest}`
  ? `${Start}${string}${Filled<Rest>}`
  : Path & string;

/** The paths of a route: "GET /api/codes/{code}" has `/api/codes/ABC`, with or without a query. */
export type PathOf<Route> = Route extends `${string} ${infer Path}`
  ? `${Filled<Path>}${"" | `${Path extends `${string}?${string}` ? "&" : "?"}${string}`}`
  : never;

async function call(path: string, body?: Blob, withKey = true): Promise<Response> {
  const headers =
    withKey && server.peek()?.organiser
      ? { Authorization: `Bearer ${organiserKey.peek()}` }
      : undefined;
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body }).catch(() => {
    throw new Refused("unreachable");
  });
  if (response.ok) return response;
  const refusal: HttpRefusal | null = await response.json().catch(() => null);
  throw new Refused(refusal?.code ?? "server_error", refusal?.detail);
}

export async function fetchJson<Route extends keyof HttpAnswers>(
  path: PathOf<Route>,
  body?: Blob,
  { withKey = true } = {},
): Promise<HttpAnswers[Route]> {
  return (await call(path, body, withKey)).json();
}

/** Resolves to the file's name. */
export async function download(path: string): Promise<string> {
  const response = await call(path);
  const name = response.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "plansza";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}
