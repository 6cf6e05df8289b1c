/** The list of pages that open a game's files. They stand above both the games and the replay. */
import { lazy } from "../ui/page/lazy";
import { withStyles } from "../ui/page/styles";

/** The page at `/replay`. Only one game has a file format. */
export const GameFilePage = lazy(
  async () => (await withStyles("replay", import("./checkers/PdnPage"))).PdnPage,
);
