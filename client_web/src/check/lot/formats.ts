/** For each format: how its pairs are built again, and what the check says of them. */

import type { CupView, Note } from "../../net/wire";
import { bracketWords, firstRoundWords, scheduleWords } from "../texts";
import { RebuiltBracket } from "./knockout/bracket";
import { readingsOfFirstRound } from "./league/firstRound";
import { RebuiltSchedule } from "./league/schedule";
import type { RebuiltPairs } from "./rebuiltPairs";

interface CheckedFormat {
  /** The pairs as yet without any line, once for each way in which these lines can be read. */
  readings(lines: [number, Note][]): RebuiltPairs[];
  words: { good: string; goodThenChanged: string; bad: string; unchecked?: string };
}

export const FORMATS: Record<CupView["format"], CheckedFormat> = {
  knockout: { readings: () => [new RebuiltBracket()], words: bracketWords },
  swiss: { readings: readingsOfFirstRound, words: firstRoundWords },
  round_robin: { readings: () => [new RebuiltSchedule()], words: scheduleWords },
};
