import { explain } from "./refusals";
import { common } from "./texts";

/** Stands in for a view that has not come yet, or never will. */
export function Absent({ refusal }: { refusal?: string }) {
  return (
    <div class="page narrow centred">
      {refusal ? (
        <>
          <h1>{explain(refusal)}</h1>
          <a class="button" href="/">
            {common.home}
          </a>
        </>
      ) : (
        <p class="muted late">{common.loading}</p>
      )}
    </div>
  );
}
