import type { ChinczykPlacing } from "../../../net/wire";
import { t as common } from "../texts";
import { t } from "./texts";

/** In the prompt's place, for a player who has their place while the others play on. */
export function Finished({ place, reason }: ChinczykPlacing) {
  const home = reason === "home";
  return (
    <div class={`prompt ${home ? "mine" : ""}`}>
      <p>
        <strong>{home ? t.yourPlace(place) : t.youAreOut}</strong>{" "}
        <span>
          {reason === "time" && `${t.tooManyMissed} `}
          {!home && `${common.place(place)}. `}
          {t.othersPlayOn}
        </span>
      </p>
      <a class="button" href="/play/chinczyk">
        {t.newGame}
      </a>
    </div>
  );
}
