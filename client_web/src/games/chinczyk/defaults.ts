export const DEFAULT_TURN_SECONDS = 30;
