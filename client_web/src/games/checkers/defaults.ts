import type { CheckersClock } from "../../net/wire";

export const DEFAULT_CLOCK: CheckersClock = { seconds: 600, increment: 5 };
