import "./checkers.css";
import { Button } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import type { Game, Online, TableProps } from "../game";
import { Prompt } from "../Prompt";
import { Board } from "./Board";
import { Disc } from "./Disc";
import { RulesForm } from "./RulesForm";
import { minutesOf, rulesText } from "./rulesText";
import { readPieces } from "./squares";
import { bots, endings, t } from "./texts";
import { type CheckersRoom, DEFAULT_CLOCK, type Play, type Rules } from "./types";
import { type Hand, useHand } from "./useHand";

function describe(play: Play): string {
  if (play.type === "huffed") return t.huffed(play.square);
  const [offender, another] = play.offenders;
  return offender && !another ? `${play.move}, ${t.huffed(offender)}` : play.move;
}

function advice({ position, history }: CheckersRoom, hand: Hand): string {
  if (position.offenders.length) return hand.active ? t.pickOffender : t.offenderAwaited;
  const last = history.at(-1);
  const news = last ? t.lastMove(describe(last.play)) : "";
  if (!hand.active) return news;
  if (hand.path.length > 1) return hand.end ? t.goOnOrEnd : t.goOn;
  if (position.must_capture) return t.mustCapture;
  if (hand.slip) return t[hand.slip];
  return hand.path.length ? t.pickSquare : history.length < 2 ? t.pickPiece : news;
}

function Table(props: TableProps<CheckersRoom>) {
  const hand = useHand(props);
  return (
    <>
      <Board {...props} hand={hand} />
      <Prompt {...props} detail={advice(props.room, hand)}>
        {hand.active && hand.path.length > 1 && (
          <Button look="small" onClick={hand.drop}>
            {t.startOver}
          </Button>
        )}
        {hand.end && (
          <Button look="primary" onClick={hand.end}>
            {t.endMove}
          </Button>
        )}
      </Prompt>
    </>
  );
}

function tension({ position, clocks }: CheckersRoom): number {
  const pieces = [...readPieces(position.fen).values()];
  const lead = pieces.reduce((sum, { white, king }) => sum + (white ? 1 : -1) * (king ? 3 : 1), 0);
  const shortOfTime = clocks.some((ms) => ms !== null && ms < 60_000);
  return Math.min(
    1,
    (1.1 - pieces.length / 24) / (1 + Math.abs(lead) / 2) + (shortOfTime ? 0.3 : 0),
  );
}

function Emblem() {
  return (
    <svg class="emblem checkers" viewBox="0 0 200 200" aria-hidden="true">
      <rect class="light" width="200" height="200" />
      <path class="dark" d="M100 0h100v100H100zM0 100h100v100H0z" />
      <g transform="translate(50 150)">
        <Disc white king={false} />
      </g>
      <g transform="translate(150 50)">
        <Disc white={false} king />
      </g>
    </svg>
  );
}

const online: Online<CheckersRoom> = {
  Table,
  nearSeat: (room) => room.position.white,
  flips: true,
  Token: ({ room, seat }) => (
    <svg class="token" viewBox="-48 -46 96 96" aria-hidden="true">
      <Disc white={room.position.white === seat} king={false} />
    </svg>
  ),
  side: (room, seat) => (room.position.white === seat ? t.white : t.black),
  banksTime: true,
  log: (room) => room.history.map(({ play }) => describe(play)),
  sound: (play) => (play.type === "huffed" || play.taken.length ? "capture" : "move"),
  endings,
  tension,
  teller: () => import("./teller"),
};

export const checkers: Game<Rules> = {
  id: "checkers",
  words: t,
  defaults: {
    game: "checkers",
    moves: "russian",
    capture: "forced",
    crowning: "at-once",
    clock: DEFAULT_CLOCK,
  },
  Emblem,
  RulesForm,
  summary: ({ moves, capture, crowning, clock }, venue) =>
    [
      t[moves],
      venue === "online" && capture === "huff" && t.huff.toLowerCase(),
      crowning === "at-end" && t.lateCrown.toLowerCase(),
      venue === "online" &&
        (clock ? `${minutesOf(clock.seconds)} min + ${clock.increment} s` : t.noClock),
    ]
      .filter(Boolean)
      .join(" · "),
  rulesText,
  canTie: true,
  bots,
  notation: {
    name: "PDN",
    ending: "pdn",
    Opener: lazy(async () => (await import("./pdn/Opener")).Opener),
  },
  online,
};
