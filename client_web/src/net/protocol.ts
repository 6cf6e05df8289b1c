/** The shapes of docs/protocol.md. */

export type Seat = 0 | 1;
export type Command = { type: string; [field: string]: unknown };
export type Change = [path: (string | number)[], value: unknown];

export type Pushed =
  | { type: "view"; stream: string; seq: number; view: unknown; you: unknown }
  | { type: "patch"; stream: string; seq: number; changes: Change[]; you?: unknown }
  | { type: "presence"; stream: string; watching: number; online: boolean[] };

export type Reply =
  | { type: "ack"; id: string; stream: string; seq: number }
  | { type: "answer"; id: string; answer: unknown }
  | { type: "refused"; id: string | null; stream: string | null; code: string };

export type Incoming =
  | { type: "welcome"; organiser: boolean; address: string; now: number; hold: number }
  | { type: "pong"; now: number; hold: number }
  | Pushed
  | Reply;

export interface Rules {
  game: string;
}

export interface SeatView {
  name: string;
  entry: number | null;
  ready: boolean;
  colour: string | null;
  wants_rematch: boolean;
}

export interface Played<Play> {
  seat: Seat;
  play: Play;
}

export interface Room<R = Rules, Position = unknown, Play = unknown> {
  id: string;
  rules: R;
  origin: { tournament: string; title: string; cup: number; match: number } | null;
  phase: "waiting" | "playing" | "over" | "cancelled";
  seats: SeatView[];
  colours: string[];
  can_tie: boolean;
  favoured: Seat | null;
  is_rematch: boolean;
  overdue: boolean;
  turn: { seat: Seat; decision: number } | null;
  deadline: number | null;
  clocks: [number | null, number | null];
  position: Position;
  history: Played<Play>[];
  offer: Seat | null;
  outcome: { winner: Seat | null; reason: string } | null;
  chance: { commitment: string; salt: string; seed: string | null };
  rematch: string | null;
}

export interface RoomYou {
  seat: Seat | null;
}

export interface Side {
  place: number;
  entry: number | null;
  feeder: number | null;
}

export interface Match {
  id: number;
  round: number;
  stage: "knockout" | "final";
  sides: [Side, Side];
  status: "pending" | "called" | "playing" | "finished";
  room: string | null;
  missing: number[];
  games: { room: string; first: number; winner: number | null; reason: string }[];
  winner: number | null;
  how: "played" | "walkover" | "tie_break" | "lot" | null;
}

export type CupStatus = "entries" | "running" | "tied" | "finished";

export interface Cup {
  id: number;
  name: string;
  rules: Rules;
  judged: boolean;
  waits_for_judge: boolean;
  ready_seconds: number | null;
  status: CupStatus;
  next_round: number | null;
  reseeding: boolean;
  commitment: string;
  matches: Match[];
  podium: number[];
}

export interface Entry {
  name: string;
  cups: number[];
  left: number[];
}

export type Reason =
  "absent" | "own_request" | "conduct" | "mistake" | "technical" | "fairness" | "other";

export interface Note {
  kind:
    | "draw"
    | "redraw"
    | "swap"
    | "reseed_dropped"
    | "walkover"
    | "withdrawal"
    | "match_lot"
    | "final_replay"
    | "final_lot";
  cup: number;
  signature: {
    role: "organiser" | "judge" | "player" | "server";
    name: string | null;
    wall: number;
    reason: Reason | null;
  };
  round: number | null;
  match: number | null;
  entries: number[];
  lot: { commitment: string; seed: string; phrase: string; order: number[] } | null;
  before: [Side, Side][];
  after: [Side, Side][];
}

export interface Tournament {
  id: string;
  name: string;
  listed: boolean;
  entries: Entry[];
  cups: Cup[];
  judges: Record<string, { name: string; arrived: boolean }>;
  record: Note[];
}

export interface TournamentYou {
  entry: number | null;
  room: string | null;
  judges: string[];
  invitations: Record<string, string>;
}

export interface ReseedPreview {
  movable: Side[];
  fixed: Side[];
  possible: boolean;
}

export interface TournamentCard {
  id: string;
  name: string;
  games: string[];
  entries: number;
  status: CupStatus;
}

export interface RoomCard {
  id: string;
  game: string;
  players: [string, string];
  tournament: string | null;
  watching: number;
}

export interface Lobby {
  tournaments: TournamentCard[];
  rooms: RoomCard[];
}
