/** The list of pages that open a game's files. They stand above both the games and the replay. */
import { lazy } from "../ui/page/lazy";

/** The page at `/replay`. Only one game has a file format. */
export const Opener = lazy(async () => (await import("./checkers/Opener")).Opener);
