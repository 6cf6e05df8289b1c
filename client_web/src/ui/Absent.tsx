import type { ComponentChildren } from "preact";
import { useTitle } from "../router";
import { explain } from "./refusals";
import { common } from "./texts";

export function Loading() {
  return (
    <div class="page narrow centred">
      <p class="muted late">{common.loading}</p>
    </div>
  );
}

export function DeadEnd({ why, children }: { why: string; children?: ComponentChildren }) {
  useTitle(why);
  return (
    <div class="page narrow centred">
      <h1>{why}</h1>
      {children}
      <a class="button" href="/">
        {common.home}
      </a>
    </div>
  );
}

/** Stands in for a view that has not come yet, or never will. */
export function Absent({ refusal }: { refusal?: string }) {
  return refusal ? <DeadEnd why={explain(refusal)} /> : <Loading />;
}
