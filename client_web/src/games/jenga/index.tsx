import "./jenga.css";
import type { Games, JengaRules, Seat } from "../../net/wire";
import { lazy } from "../../ui/page/lazy";
import { withStyles } from "../../ui/page/styles";
import type { Game, Online, RoomOf } from "../game";
import { DEFAULTS } from "./defaults";
import { RulesForm } from "./RulesForm";
import { bots, duration, endings, refusals, t } from "./texts";
import { animationMs } from "./timing";
import { describe, logLine, say, whoToppled } from "./words";

/** About as many turns as a tower lasts under careful hands. */
const LONG_GAME = 30;

const stayed = (play: Games["jenga"]["play"]) =>
  play.type === "placed" && !play.slid_off && !play.fell;

const loadBoard = () => withStyles("tower", import("./board/PlayArea"));
const PlayArea = lazy(async () => (await loadBoard()).PlayArea);

function Emblem() {
  return (
    <svg class="emblem" viewBox="0 0 200 200" aria-hidden="true" style={{ background: "#f0dcb6" }}>
      <g stroke="#6d472b" stroke-width="4" stroke-linejoin="round">
        <path fill="#d9a566" d="M46 150h108v28H46zM46 94h108v28H46zM56 38h108v28H56z" />
        <path
          fill="#a3714a"
          d="M46 122h36v28H46zM118 122h36v28h-36zM46 66h36v28H46zM82 66h36v28H82z"
        />
        <path fill="#b0431d" d="M136 66h36v28h-36z" />
      </g>
    </svg>
  );
}

function Token({ seat }: { seat: Seat }) {
  return (
    <svg class="token" viewBox="0 0 40 40" aria-hidden="true">
      <g stroke="#6d472b" stroke-width="1.5" stroke-linejoin="round">
        <path fill={seat ? "#b57c4d" : "#f0d09a"} d="M2 20 26 8l12 6v8L14 34 2 28z" />
        <path fill="none" d="m2 20 12 6 24-12M14 26v8" />
      </g>
    </svg>
  );
}

const online: Online<RoomOf<"jenga">> = {
  PlayArea: (props) => (
    <div class="jenga-play-area">
      <PlayArea {...props} />
    </div>
  ),
  preload: async () => (await loadBoard()).preloadPicture(),
  nearSeat: () => 0,
  Token,
  side: ({ history }, seat) =>
    t.laid(history.filter((each) => each.seat === seat && stayed(each.play)).length),
  banksTime: false,
  log: ({ history, seats }) =>
    history.map(({ seat, play }) => `${seats[seat]?.name} · ${logLine(play)}`),
  say,
  describe,
  sound: (play) => (play.type === "placed" ? "move" : play.kind === "try" ? play.feel : "slide"),
  settling: ({ position }) => animationMs(position.motion),
  endsInSpectacle: ({ position }) => position.fell,
  endings,
  aboutLastPlay: whoToppled,
  refusals,
  tension: ({ position }) => Math.min(1, position.turns / LONG_GAME),
};

export const jenga: Game<JengaRules> = {
  id: "jenga",
  words: t,
  defaults: DEFAULTS,
  Emblem,
  RulesForm,
  summary: ({ choose_seconds }) =>
    choose_seconds ? t.summary(duration(choose_seconds)) : t.noTimer,
  loadRulesText: () => import("./rulesText"),
  withoutClock: (rules) => ({ ...rules, choose_seconds: null }),
  presets: { regulation: {} },
  usuallyAtTables: true,
  youngestStarts: true,
  bots,
  online,
};
