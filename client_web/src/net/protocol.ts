/** The shapes of docs/protocol.md. */

export type Seat = 0 | 1;
export type Command = { type: string; [field: string]: unknown };
export type Change = [path: (string | number)[], value: unknown];

export type Pushed =
  | { type: "view"; stream: string; seq: number; view: unknown; you: unknown }
  | { type: "patch"; stream: string; seq: number; changes: Change[]; you?: unknown }
  | { type: "presence"; stream: string; watching: number; online: boolean[] }
  | { type: "odds"; stream: string; seq: number; chance: number };

export type Reply =
  | { type: "ack"; id: string; stream: string; seq: number }
  | { type: "answer"; id: string; answer: unknown }
  | { type: "refused"; id: string | null; stream: string | null; code: string };

export interface Server {
  organiser: boolean;
  address: string;
  /** By game: why this server cannot run it online. */
  missing: Record<string, string>;
}

export type Incoming =
  | ({ type: "welcome"; now: number; hold: number; stalled: boolean } & Server)
  | { type: "pong"; now: number; hold: number; stalled: boolean }
  | Pushed
  | Reply;

export interface Rules {
  game: string;
}

interface SeatView {
  name: string;
  entry: number | null;
  ready: boolean;
  colour: string | null;
  wants_rematch: boolean;
  calling: boolean;
  /** A bot's level; null for a person. */
  bot: string | null;
}

export interface Played<Play> {
  seat: Seat;
  play: Play;
  /** Game time; a game from a file has none. */
  at?: number;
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
  pause: "call" | "judge" | "break" | null;
  turn: { seat: Seat; decision: number } | null;
  deadline: number | null;
  clocks: [number | null, number | null];
  position: Position;
  history: Played<Play>[];
  offer: Seat | null;
  outcome: { winner: Seat | null; reason: string } | null;
  chance: { commitment: string; salt: string; seed: string | null };
  rematch: string | null;
  /** A move that the server is still playing out. The clock waits for it. */
  pending: Command | null;
  asks_age: boolean;
  youngest_first: boolean;
}

export interface RoomYou {
  seat: Seat | null;
  judge: boolean;
  can_take_back: boolean;
  calls_left: number;
  messages: { seat: Seat; from_judge: boolean; text: string }[];
}

/** A game on a wooden board. */
export interface Table {
  number: number;
  first: number;
  youngest: boolean;
  timer: { allowed: number; warning: number } | null;
  /** 0 before the start; odd turns are the first player's. */
  turn: number;
  left: number | null;
  deadline: number | null;
  overtime: boolean;
  claims: { by: number; winner: number | null }[];
}

export type Venue = "online" | "table";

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
  attempt: number;
  room: string | null;
  table: Table | null;
  missing: number[];
  calling: number[];
  paused: boolean;
  games: { room: string | null; first: number; winner: number | null; reason: string }[];
  winner: number | null;
  how: "played" | "walkover" | "tie_break" | "lot" | "ruling" | null;
}

type CupStatus = "entries" | "running" | "tied" | "finished";

export interface Cup {
  id: number;
  name: string;
  rules: Rules;
  judged: boolean;
  waits_for_judge: boolean;
  ready_seconds: number | null;
  venue: Venue;
  starts_at: number | null;
  on_break: boolean;
  status: CupStatus | "removed";
  next_round: number | null;
  reseeding: boolean;
  commitment: string;
  matches: Match[];
  podium: number[];
}

interface Entry {
  name: string;
  cups: number[];
  left: number[];
  disqualified: number[];
  present: boolean;
}

export type Reason =
  | "absent"
  | "own_request"
  | "conduct"
  | "mistake"
  | "technical"
  | "fairness"
  | "schedule"
  | "other";

export interface Note {
  kind:
    | "draw"
    | "draw_missed"
    | "redraw"
    | "swap"
    | "reseed_dropped"
    | "walkover"
    | "award"
    | "dispute"
    | "replay"
    | "correction"
    | "venue"
    | "withdrawal"
    | "disqualification"
    | "late_entry"
    | "rename"
    | "new_card"
    | "new_device"
    | "break"
    | "break_over"
    | "announcement"
    | "pause"
    | "resume"
    | "add_time"
    | "take_back"
    | "match_lot"
    | "final_replay"
    | "final_lot";
  cup: number | null;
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
  voided: number[];
  seconds: number | null;
  text: string;
}

export interface Tournament {
  id: string;
  name: string;
  code: string;
  created: number;
  listed: boolean;
  entries_open: boolean;
  approval: boolean;
  short_names: boolean;
  tables: Record<string, number>;
  announcement: string;
  entries: Entry[];
  cups: Cup[];
  judges: Record<string, { name: string; arrived: boolean }>;
  record: Note[];
}

export interface Marks {
  remote: boolean;
  no_phone: boolean;
  table: number | null;
  on_break: boolean;
  more_time: boolean;
}

export interface Person {
  id: number;
  name: string;
  group: string | null;
  age: number | null;
  card: string | null;
  claimed: boolean;
  approved: boolean;
  present: boolean;
  cups: number[];
  marks: Marks;
}

/** All that only the judges see. */
export interface Desk {
  people: Person[];
  notes: [line: number, text: string][];
  referee_code: string;
  ends_at: number | null;
}

export interface TournamentYou {
  entry: number | null;
  own: {
    name: string;
    cups: number[];
    approved: boolean;
    present: boolean;
    has_age: boolean;
    on_break: boolean;
  } | null;
  referee: boolean;
  revision: number | null;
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
