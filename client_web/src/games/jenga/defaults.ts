import type { JengaRules } from "../../net/wire";

export const DEFAULTS: JengaRules = {
  game: "jenga",
  choose_seconds: 180,
  warning_seconds: 10,
  finish_seconds: 60,
};
