import type { ComponentChildren } from "preact";
import { refusalText } from "../../net/refusals";
import type { Failure } from "../../net/requests";
import { common } from "../texts";
import { useTitle } from "./useTitle";

export function Loading() {
  return (
    <div class="page narrow centred">
      <p class="muted late">{common.loading}</p>
    </div>
  );
}

export function ErrorPage({ why, children }: { why: string; children?: ComponentChildren }) {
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
export function Placeholder({ refusal }: { refusal?: Failure }) {
  return refusal ? <ErrorPage why={refusalText(refusal)} /> : <Loading />;
}
