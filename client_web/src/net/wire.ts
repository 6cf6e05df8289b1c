// Generated from the server's structs by `make types`. Do not edit.

export interface AbandonCommand {
  type: "abandon";
}

export interface AcceptInvitationCommand {
  type: "accept_invitation";
  code: string;
}

export interface AckMessage {
  type: "ack";
  id: string;
  stream: string;
  seq: number;
}

export interface AddEntriesCommand {
  type: "add_entries";
  people: NewEntry[];
  remove?: number[];
}

export interface AddTimeCommand {
  type: "add_time";
  seat: number;
  seconds: number;
  reason?: Reason;
  note?: string;
}

export interface Advice {
  why: "rounds_not_chosen" | "too_many_players" | "too_many_rounds";
  most: number | null;
  format: "knockout" | "round_robin" | "swiss";
  rounds: number | null;
}

export interface AnnounceCommand {
  type: "announce";
  text: string;
}

export type Answer =
  | ReseedPreview
  | CorrectionPreview
  | SwapPreview
  | CupPlan
  | ScoreSums
  | CallPreview
  | UndoPreview
  | Found
  | CategoriesPreview
  | Desk;

export interface AnswerMessage {
  type: "answer";
  id: string;
  answer: Answer;
}

export interface AnswerTieCommand {
  type: "answer_tie";
  accept: boolean;
  seat?: number | null;
}

export interface Answers {
  preview_reseed: ReseedPreview;
  preview_swap: SwapPreview;
  preview_draw: CupPlan;
  explain_score: ScoreSums;
  preview_correction: CorrectionPreview;
  preview_call: CallPreview;
  preview_undo: UndoPreview;
  preview_undo_result: UndoPreview;
  preview_reinstate: UndoPreview;
  find_person: Found;
  preview_categories: CategoriesPreview;
  desk: Desk;
}

export interface AskMessage {
  type: "ask";
  id: string;
  stream: string;
  question: Question;
}

export interface AskToPlayCommand {
  type: "ask_to_play";
  games?: string[];
  entry?: number | null;
}

export interface AtDevice {
  table: number;
  remote: number | null;
}

export interface AwardCommand {
  type: "award";
  cup: number;
  match: number;
  winner: number | null;
  seen?: Seen | null;
  reason?: Reason;
  note?: string;
}

export interface Awards {
  podiums: CategoryPodium[];
  teams: Team[];
}

export interface Backup {
  id: string;
  at: number;
  reason: "before_restore" | "manual" | "round" | "timed" | "uploaded";
  bytes: number;
}

export interface BackupList {
  available: boolean;
  backups: Backup[];
  problem: "failed" | "no_room" | "too_large" | null;
  restored: number;
}

export interface BecomeTableCommand {
  type: "become_table";
  code: string;
}

export interface BreakTieCommand {
  type: "break_tie";
  cup: number;
  by: "lot" | "replay";
  phrase?: string;
}

export interface Bye {
  round: number;
  entry: number;
  place: number;
}

export interface CallJudgeCommand {
  type: "call_judge";
  seat?: number | null;
}

export interface CallPreview {
  venue: Venue;
}

export interface CancelCallCommand {
  type: "cancel_call";
  seat?: number | null;
}

export interface CarryOnCommand {
  type: "carry_on";
}

export interface CategoriesPreview {
  categories: CategoryCount[];
  misfits: number;
  lacking: string[];
}

export interface Category {
  classes: string[];
  born_from: number | null;
  born_to: number | null;
  details: {
    [k: string]: string[];
  };
}

export interface CategoryCount {
  takes: Category | null;
  people: number;
}

export interface CategoryInput {
  classes?: string[];
  born_from?: number | null;
  born_to?: number | null;
  details?: {
    [k: string]: string[];
  };
}

export interface CategoryPodium {
  cup: number;
  name: string;
  places: Ranked[];
}

export type Change = [(string | number)[], unknown];

export interface CheckInCommand {
  type: "check_in";
  present?: boolean;
}

export interface CheckersBlunder {
  step: number;
  seat: number;
  played: string;
  better: string;
}

export interface CheckersClock {
  seconds: number;
  increment: number;
}

export interface CheckersClockInput {
  seconds?: number;
  increment?: number;
}

export interface CheckersHuff {
  type: "huff";
  square: string;
}

export interface CheckersHuffed {
  type: "huffed";
  square: string;
}

export interface CheckersMissed {
  square: string;
  king: boolean;
  capture: string;
}

export interface CheckersMovePiece {
  type: "move_piece";
  move: string;
}

export interface CheckersMoveShown {
  type: "piece_moved";
  move: string;
  taken: string[];
  king: boolean;
  offenders: string[];
  huffed?: string | null;
}

export interface CheckersPdnGame {
  number: number;
  white: string;
  black: string;
  event: string;
  date: string;
  result: "*" | "0-0" | "0-1" | "1-0" | "1/2-1/2";
  rules: CheckersRules;
  plies: number;
  problem: CheckersPdnProblem | null;
  white_starts: boolean;

  seats: [string, string];
  winner: number | null;
  history: CheckersPdnStep[];
  positions: CheckersView[];
  review: CheckersReview;
  encoding: string;
}

export interface CheckersPdnListing {
  games: CheckersPdnSummary[];
  encoding: string;
}

export interface CheckersPdnProblem {
  move: number;
  text: string;
  cause:
    | "ambiguous_move"
    | "bad_setup"
    | "illegal_move"
    | "other_board"
    | "too_long"
    | "unreadable";
  sentence: string;
}

export interface CheckersPdnStep {
  seat: number;
  play: CheckersMoveShown | CheckersHuffed;
}

export interface CheckersPdnSummary {
  number: number;
  white: string;
  black: string;
  event: string;
  date: string;
  result: "*" | "0-0" | "0-1" | "1-0" | "1/2-1/2";
  rules: CheckersRules;
  plies: number;
  problem: CheckersPdnProblem | null;
  white_starts: boolean;
}

export interface CheckersPieceMoved {
  type: "piece_moved";
  move: string;
  taken: string[];
  king: boolean;
  offenders: string[];
}

export interface CheckersReview {
  blunder: CheckersBlunder | null;
}

export interface CheckersRules {
  game: "checkers";
  moves: "brazilian" | "english" | "international" | "russian";
  capture: "forced" | "huff";
  crowning: "at-end" | "at-once";
  clock: CheckersClock | null;
}

export interface CheckersRulesInput {
  game: "checkers";
  moves?: "brazilian" | "english" | "international" | "russian";
  capture?: "forced" | "huff";
  crowning?: "at-end" | "at-once";
  clock?: CheckersClockInput | null;
}

export interface CheckersView {
  fen: string;
  white: number;
  options: string[];
  must_capture: boolean;
  offenders: string[];
  must_capture_most?: boolean;
  missed?: CheckersMissed[];
}

export interface ChinczykBlocked {
  pawn: number;
  why: "needs_opening" | "other_bound" | "overshoots" | "own_pawn" | "start_taken";
}

export interface ChinczykClassic {
  players: number;
  pawns: 2 | 4;
}

export interface ChinczykClassicInput {
  players?: number;
  pawns?: 2 | 4;
}

export interface ChinczykClassicView {
  turn: number;
  starts: number[];
  tries: number;
  most_tries: number;
  forced: number | null;
  places: ChinczykPlacing[];
}

export interface ChinczykMistake {
  step: number;
  seat: number;
  die: number;
  pawn: number;
  better_pawn: number;
  cost: number;
  auto: boolean;
  why:
    | "left_in_danger"
    | "missed_capture"
    | "missed_home"
    | "missed_start"
    | "needless_start"
    | "other"
    | "walked_into_danger";
}

export interface ChinczykMovePawn {
  type: "move_pawn";
  pawn: number;
}

export interface ChinczykOption {
  pawn: number;
  to: number;
}

export interface ChinczykPawnMoved {
  type: "pawn_moved";
  pawn: number;
  start: number;
  to: number;
  captured: number | null;
  auto: boolean;
  captured_seat?: number | null;
  forced?: boolean;
}

export interface ChinczykPlacing {
  seat: number;
  place: number;
  reason: string;
}

export interface ChinczykRetired {
  type: "retired";
  seat: number;
  reason: string;
}

export interface ChinczykReview {
  chances: number[];

  start: [number, number];

  luck: [number, number];

  skill: [number, number];

  end: [number, number];
  mistakes: ChinczykMistake[];
}

export interface ChinczykRoll {
  type: "roll";
}

export interface ChinczykRolled {
  type: "rolled";
  die: number;
  playable: boolean;
  auto: boolean;
}

export interface ChinczykRules {
  game: "chinczyk";
  six: "any-pawn" | "same-pawn";
  turn_seconds: number | null;
  classic?: ChinczykClassic;
}

export interface ChinczykRulesInput {
  game: "chinczyk";
  six?: "any-pawn" | "same-pawn";
  turn_seconds?: number | null;
  classic?: ChinczykClassicInput;
}

export interface ChinczykView {
  pawns: number[][];
  die: number | null;
  bound: number | null;
  options: ChinczykOption[];
  missed: number[];
  most_missed: number;
  capturing: number[];
  blocked: ChinczykBlocked[];
  passed: ChinczykBlocked[][];
  classic?: ChinczykClassicView;
}

export interface Claim {
  by: number;
  winner: number | null;
}

export interface ClaimCardCommand {
  type: "claim_card";
  code: string;
}

export type ClientMessage =
  HelloMessage | PingMessage | WatchMessage | UnwatchMessage | DoMessage | AskMessage;

export type Command =
  | RoomCommand
  | TournamentCommand
  | QueueCommand
  | SetFriendlyGamesCommand
  | SetPublicAddressCommand;

export type CommonRefusalCode =
  | "already_decided"
  | "already_drawn"
  | "already_entered"
  | "already_here"
  | "already_offered"
  | "already_started"
  | "bad_card"
  | "bad_file"
  | "bad_format"
  | "bad_invitation"
  | "bad_name"
  | "cannot_take_back"
  | "cannot_undo"
  | "colour_taken"
  | "damaged"
  | "device_in_use"
  | "entries_closed"
  | "forbidden"
  | "friendly_closed"
  | "illegal_move"
  | "malformed"
  | "match_in_sight"
  | "needs_judge"
  | "no_calls_left"
  | "no_late_place"
  | "no_offer"
  | "not_decided"
  | "not_drawn"
  | "not_found"
  | "not_offered_here"
  | "not_playing"
  | "not_tied"
  | "not_your_turn"
  | "nothing_to_move"
  | "on_the_list"
  | "paused"
  | "place_fixed"
  | "reseed_pending"
  | "result_reported"
  | "room_full"
  | "server_error"
  | "stale"
  | "storage_unavailable"
  | "table_busy"
  | "time_used"
  | "too_fast"
  | "too_few_players"
  | "too_large"
  | "too_late"
  | "too_many"
  | "unsupported_version";

export interface ConfigureCommand {
  type: "configure";
  name?: string | null;
  listed?: boolean | null;
  entries_open?: boolean | null;
  approval?: boolean | null;
  short_names?: boolean | null;
  tables?: {
    [k: string]: number;
  };
  show_groups?: boolean | null;
  podiums?: NamedCategoryInput[] | null;
  teams?: TeamsInput | null;
  distinct_tables?: boolean | null;
}

export interface ConsoleView {
  tournaments: TournamentListing[];
  unlisted: TournamentListing[];
  rooms: RoomListing[];
  unlisted_rooms: RoomListing[];
  friendly_games: boolean;
}

export interface CorrectCommand {
  type: "correct";
  cup: number;
  match: number;
  winner: number | null;
  voids: number[];
  tie?: boolean;
  reason?: Reason;
  note?: string;
}

export interface CorrectionOption {
  winner: number | null;
  returning: number[];
  tie: boolean;
}

export interface CorrectionPreview {
  voids: number[];
  podium: boolean;
  options: CorrectionOption[];
}

export interface CreateTournamentCommand {
  type: "create_tournament";
  name: string;
  cups: CupSetup[];
  listed?: boolean;
  short_names?: boolean;
  tables?: {
    [k: string]: number;
  };
  distinct_tables?: boolean;
}

export interface CupPlan {
  players: number;
  format: "knockout" | "round_robin" | "swiss";
  rounds: number;
  least_games: number;
  most_games: number;
  minutes: number;
  most_rounds: number | null;
  suggested_rounds: number | null;
  advice: Advice | null;
}

export interface CupRecord {
  id: number;
  name: string;
  rules: Rules;
  commitment: string;
  podium: number[];
  matches: MatchRecord[];
  log: (
    | RecordNoted
    | RecordDrawn
    | RecordReseedAsked
    | RecordReseeded
    | RecordEnteredLate
    | RecordCalled
    | RecordCallCancelled
    | RecordGameStarted
    | RecordTableBegun
    | RecordGameEnded
    | RecordDecided
    | RecordVoided
    | RecordLeft
    | RecordReinstated
    | RecordReopened
    | RecordRewound
    | RecordResultRestored
    | RecordFinalReplayed
    | RecordCupEnded
    | RecordRoundPaired
    | RecordRoundDropped
    | RecordPairingStopped
    | RecordRoundsSet
    | RecordJoinedLate
    | RecordSatOut
    | RecordLotsKept
  )[];
  format: "knockout" | "round_robin" | "swiss";
  points_for_win: 1 | 2;
  standings: StandingRecord[] | null;
}

export interface CupSetup {
  rules: RulesInput;
  name?: string;
  judged?: boolean;
  ready_seconds?: number | null;
  venue?: Venue | null;
  starts_at?: number | null;
  format?: "knockout" | "round_robin" | "swiss";
  category?: CategoryInput | null;
  playing_on?: boolean;
  rounds?: number | null;
  points_for_win?: 1 | 2;
}

export interface CupView {
  id: number;
  name: string;
  rules: Rules;
  judged: boolean;
  waits_for_judge: boolean;
  ready_seconds: number | null;
  venue: Venue;
  starts_at: number | null;
  on_break: boolean;
  status: "entries" | "finished" | "removed" | "running" | "tied";
  next_round: number | null;
  reseeding: boolean;
  commitment: string;
  matches: MatchView[];
  podium: number[];
  format: "knockout" | "round_robin" | "swiss";
  standings: Standing[];
  reseedable_rounds: number[];
  can_tie: boolean;
  refereed: boolean;
  asks_age: boolean;
  played_at: number | null;
  playing_on: boolean;
  category: Category | null;
  takes: Category | null;
  rounds: number | null;
  points_for_win: 1 | 2;
  round_count: number | null;
  tie_breaks: ("buchholz" | "head_to_head" | "median_buchholz" | "sonneborn_berger" | "wins")[];
  scores: Score[];
  ranks: (number | null)[];
  ties: number[][];
  can_play_off: boolean;
  byes: Bye[];
  pairing: "failed" | "rematch_needed" | "too_few_players" | "working" | null;
  waiting_round: number | null;
  allowed_rounds: [number, number] | null;
}

export interface DamagedStream {
  id: string;
  event: number;
  name: string | null;
  tournament: string | null;
}

export interface DayPlan {
  cups: CupPlan[];
  minutes: number;
}

export interface DeleteTournamentCommand {
  type: "delete_tournament";
}

export interface Desk {
  people: Person[];
  notes: [number, string][];
  referee_code: string;
  ends_at: number | null;
  undoable: number[];
  last_edit: LastEdit | null;
  flood: Flood | null;
  waves: number[][];
  lacking: string[];
  device_invitation: DeviceInvitation | null;
  asked: string[];
}

export interface DeskQuestion {
  type: "desk";
}

export interface DeviceInvitation {
  code: string;
  games: string[];
  until: number;
}

export interface DeviceView {
  table: number;
  games: string[];
  online: boolean;
  revoked: boolean;
}

export interface DismissFloodCommand {
  type: "dismiss_flood";
}

export interface DismissJudgeCommand {
  type: "dismiss_judge";
  game: string;
}

export interface DismissRefereesCommand {
  type: "dismiss_referees";
}

export interface DoMessage {
  type: "do";
  id: string;
  command: Command;
  stream?: string | null;
}

export interface DoubleWalkover {
  type: "double_walkover";
}

export interface DrawCommand {
  type: "draw";
  cup: number;
  phrase?: string;
  take_advice?: boolean;
}

export interface Drawn {
  type: "drawn";
  entry: number;
}

export interface EditEntriesCommand {
  type: "edit_entries";
  entries: number[];
  present?: boolean | null;
  approve?: boolean;
  no_phone?: boolean | null;
  move_to?: number[];
  add_to?: number[];
  take_from?: number[];
  remove?: boolean;
  place_in?: number[];
  namesake?: boolean;
  mask?: string;
}

export interface EndExtraGameCommand {
  type: "end_extra_game";
  number: number;
}

export interface EndGameCommand {
  type: "end_game";
}

export interface EnterCommand {
  type: "enter";
  name: string;
  cups?: number[] | null;
  games?: string[];
  group?: string | null;
  year?: number | null;
  namesake?: boolean | null;
  another?: boolean;
}

export interface EntryView {
  name: string;
  cups: number[];
  left: number[];
  disqualified: number[];
  present: boolean;
}

export interface ExplainScoreQuestion {
  type: "explain_score";
  cup: number;
  entry: number;
}

export interface ExtraGameView {
  number: number;
  cup: number;

  players: [number, number];
  table: number | null;
  room: string | null;
  device: AtDevice | null;
}

export interface FieldChange {
  field: "approved" | "born" | "cups" | "details" | "group" | "name" | "no_phone" | "year";
  old: string | null;
  new: string | null;
  detail: string | null;
}

export interface FindPersonQuestion {
  type: "find_person";
  name: string;
}

export interface Flood {
  since: number;
  entries: number[];
}

export interface ForgetEntryCommand {
  type: "forget_entry";
  entry: number;
}

export interface Found {
  entries: number[];
}

export interface FreeSeatCommand {
  type: "free_seat";
  seat: number;
}

export interface GameRecord {
  id: string;
  origin: RecordFixture | null;
  rules: Rules;
  deciding: boolean;
  players: RecordContestant[];
  commitment: string;
  seed: string;
  salt: string;
  first: number | null;
  first_by: "age" | "lot" | "turn" | null;
  phase: "cancelled" | "over" | "playing" | "waiting";
  outcome: RecordEnding | null;
  log: (
    | RecordBegan
    | RecordMoved
    | RecordSeatLeft
    | RecordGivenBack
    | RecordTakenBack
    | RecordTimeAdded
    | RecordUndone
  )[];
  ended_by_organiser: boolean;
  seating?: number[];
  shared_device: boolean;
}

export interface GameResult {
  attempt: number;
  online: boolean;
  first: number;
  winner: number | null;
  reason: string;
  device: number | null;
}

export interface GameView {
  room: string | null;
  first: number;
  winner: number | null;
  reason: string;
  tied: boolean;
  device: number | null;
}

export interface Games {
  checkers: {
    rules: CheckersRules;
    move: CheckersMovePiece | CheckersHuff;
    position: CheckersView;
    play: CheckersMoveShown | CheckersHuffed;
    refusal: "must_capture" | "must_continue" | "must_capture_most" | "must_huff";
    review: CheckersReview;
  };
  chinczyk: {
    rules: ChinczykRules;
    move: ChinczykRoll | ChinczykMovePawn;
    position: ChinczykView;
    play: ChinczykRolled | ChinczykPawnMoved | ChinczykRetired;
    refusal: "must_roll" | "must_move" | "pawn_bound";
    review: ChinczykReview;
  };
  jenga: {
    rules: JengaRules;
    move: JengaTryBlock | JengaGentleStroke | JengaStroke | JengaPushBack | JengaPlace;
    position: JengaView;
    play: JengaStrokeShown | JengaPlacingShown;
    refusal: "too_high" | "must_push_back" | "block_chosen" | "must_place" | "must_take";
    review: never;
  };
}

export interface GiveAgeCommand {
  type: "give_age";
  age: number | null;
}

export interface Health {
  status: "draining" | "ok" | "storage_unavailable";
}

export interface HelloMessage {
  type: "hello";
  version: number;
  token: string;
  key?: string | null;
  pings?: boolean;
}

export interface HideGameCommand {
  type: "hide_game";
}

export interface HttpAnswers {
  "GET /healthz": Health;
  "GET /readyz": Health;
  "GET /api/network": Network;
  "GET /api/server": ServerState;
  "POST /api/server/stop": Health;
  "POST /api/sample": TournamentId;
  "GET /api/streams/{id}": StreamView;
  "GET /api/codes/{code}": TournamentId;
  "GET /api/rooms/{id}/replay": Replay;
  "GET /api/rooms/{id}/review": Review | null;
  "GET /api/rooms/{id}/record": RecordFile;
  "GET /api/rooms/{id}/start": RecordStart;
  "GET /api/tournaments/{id}/record": RecordFile;
  "POST /api/tournaments/{id}/roster": RosterPreview;
  "POST /api/tournaments/{id}/roster?review": RosterReview;
  "GET /api/backups": BackupList;
  "POST /api/backups": Backup;
  "POST /api/backups/upload": Backup;
  "GET /api/backups/{id}/preview": RestorePreview;
  "POST /api/backups/{id}/restore": BackupList;
  "POST /api/plan": DayPlan;
  "POST /api/tournaments": Imported;
  "GET /api/storage": Storage;
  "POST /api/damaged/{id}/delete": Storage;
  "POST /api/tournaments/{id}/again": TournamentId;
  "POST /api/tournaments/{id}/logo": TournamentId;
  "POST /api/pdn": CheckersPdnListing;
  "POST /api/pdn?game={number}": CheckersPdnGame;
}

export interface HttpRefusal {
  code: RefusalCode;
  detail: string;
}

export interface Imported {
  id: string;
  missing: string[];
}

export interface InviteDevicesCommand {
  type: "invite_devices";
  games: string[];
}

export interface InviteFriendCommand {
  type: "invite_friend";
  name: string;
  rules: RulesInput;
  listed?: boolean;
}

export interface InviteJudgeCommand {
  type: "invite_judge";
  game: string;
  name: string;
}

export interface JengaAftermath {
  exact: [number, number, number, number, number, number, number, number][];
  frames: [number, number, number, number, number, number, number, number][][];
  frame_ms: number;
  dropped: number[];
  fell: boolean;
  inherited: boolean;
}

export interface JengaFelt {
  level: number;
  slot: number;
  resistance: number;
  feel: "loose" | "stuck" | "tight";
}

export interface JengaGentleStroke {
  type: "gentle_stroke";
  level: number;
  slot: 0 | 1 | 2;
  direction: -1 | 1;
  distance: number;
}

export interface JengaHeld {
  level: number;
  slot: number;
  out: number;
  chosen: boolean;
}

export interface JengaInHand {
  block: number;
  level: number;
  slot: number;
}

export interface JengaLanding {
  level: number;
  slots: number[];
  poses: [number, number, number, number, number, number, number, number][];
}

export interface JengaLimits {
  distance: number;
  speed: number;
  force: number;
  offset: number;
  angle: number;
}

export interface JengaMotion {
  number: number;
  frame_ms: number;
  frames: [number, number, number, number, number, number, number, number][][];
}

export interface JengaPlace {
  type: "place";
  slot: 0 | 1 | 2;
  offset: number;
  angle: number;
}

export interface JengaPlaceInput {
  type: "place";
  slot: 0 | 1 | 2;
  offset?: number;
  angle?: number;
}

export interface JengaPlaced {
  type: "placed";
  level: number;
  slot: number;
  from_level: number;
  from_slot: number;
  aftermath: JengaAftermath;
}

export interface JengaPlacingShown {
  type: "placed";
  level: number;
  slot: number;
  from_level: number;
  from_slot: number;
  dropped: number;
  fell: boolean;
  inherited: boolean;
  slid_off: boolean;
}

export interface JengaPushBack {
  type: "push_back";
}

export interface JengaRules {
  game: "jenga";
  choose_seconds: number | null;
  warning_seconds: number;
  finish_seconds: number | null;
}

export interface JengaRulesInput {
  game: "jenga";
  choose_seconds?: number | null;
  warning_seconds?: number;
  finish_seconds?: number | null;
}

export interface JengaStroke {
  type: "stroke";
  level: number;
  slot: 0 | 1 | 2;
  direction: -1 | 1;
  distance: number;
  speed: number;
  force: number;
}

export interface JengaStrokeShown {
  type: "stroked";
  kind: "push_back" | "stroke" | "try";
  level: number;
  slot: number;
  resistance: number;
  feel: "loose" | "stuck" | "tight";
  out: number;
  chosen: boolean;
  free: boolean;
  stopped: boolean;
  dropped: number;
  fell: boolean;
  inherited: boolean;
}

export interface JengaStroked {
  type: "stroked";
  touch: JengaTouch;
  aftermath: JengaAftermath;
}

export interface JengaTouch {
  kind: "push_back" | "stroke" | "try";
  level: number;
  slot: number;
  resistance: number;
  feel: "loose" | "stuck" | "tight";
  out: number;
  chosen: boolean;
  free: boolean;
  stopped: boolean;
}

export interface JengaTryBlock {
  type: "try_block";
  level: number;
  slot: 0 | 1 | 2;
}

export interface JengaView {
  levels: (number | null)[][];
  open_levels: number;
  poses: [number, number, number, number, number, number, number, number][];
  held: JengaHeld | null;
  in_hand: JengaInHand | null;
  landing: JengaLanding | null;
  felt: JengaFelt[];
  fallen: number;
  fell: boolean;
  turns: number;
  warning_ms: number | null;
  motion: JengaMotion | null;
  free_ms: number;
  can_push_back: boolean;
  chosen_mm: number;
  limits: JengaLimits;
  advice: "none_left" | "place" | "pull" | "push_back" | "touch" | "touch_another";
}

export interface JudgeView {
  name: string;
  arrived: boolean;
}

export interface Kept {
  entry: number;
  name: string;
  card: string;
  own: Own;
}

export interface KnownPerson {
  entry: number;
  name: string;
  group: string | null;
  cups: number[];
  drawn: boolean;
}

export interface LastEdit {
  edit: number;
  kind: "edit" | "import" | "removal";
  people: number;
  spent: boolean;
}

export interface LastRuling {
  ruling: number;
  kind: "add_time" | "take_back";
  seat: number;
  seconds: number | null;
}

export interface LateEntryCommand {
  type: "late_entry";
  cup: number;
  entry?: number | null;
  name?: string;
  group?: string | null;
  namesake?: boolean | null;
  reason?: Reason;
  note?: string;
}

export interface LeaveQueueCommand {
  type: "leave_queue";
}

export interface Line {
  round: number;
  kind:
    | "bye"
    | "left"
    | "lost"
    | "missed"
    | "pending"
    | "rest"
    | "sat_out"
    | "tied"
    | "walkover_lost"
    | "walkover_won"
    | "won";
  points: number | null;
  match: number | null;
  opponent: number | null;
  first: boolean | null;
}

export type ListYou = Record<string, never>;

export interface LobbyView {
  tournaments: TournamentListing[];
  rooms: RoomListing[];
  friendly_games: boolean;
}

export interface Lot {
  commitment: string;
  seed: string;
  phrase: string;
  among: number[];
  order: number[];
}

export interface MarkPresentCommand {
  type: "mark_present";
  present: boolean;
  entries?: number[] | null;
  mask?: string;
}

export interface Marks {
  remote: boolean;
  no_phone: boolean;
  table: number | null;
  on_break: boolean;
  more_time: boolean;
}

export interface MarksInput {
  remote?: boolean;
  no_phone?: boolean;
  table?: number | null;
  on_break?: boolean;
  more_time?: boolean;
}

export interface MatchRecord {
  id: number;
  round: number;
  stage: "final" | "knockout" | "play_off" | "round_robin" | "swiss";

  sides: [Side, Side];
  winner: number | null;
  how: "lot" | "played" | "ruling" | "tie_break" | "walkover" | null;
}

export interface MatchView {
  id: number;
  round: number;
  stage: "final" | "knockout" | "play_off" | "round_robin" | "swiss";

  sides: [Side, Side];
  status: "called" | "finished" | "pending" | "playing";
  attempt: number;
  room: string | null;
  table: TableView | null;
  missing: number[];
  calling: number[];
  paused: boolean;
  games: GameView[];
  winner: number | null;
  how: "lot" | "played" | "ruling" | "tie_break" | "walkover" | null;
  outcome: Won | Tied | WalkedOver | DoubleWalkover | null;
  first: number | null;
  device: AtDevice | null;
}

export interface MatchmakingYou {
  waiting: boolean;
  room: string | null;
}

export interface Membership {
  entry: number;
  entered: boolean;
  left: boolean;
  disqualified: boolean;
}

export interface Message {
  seat: number;
  from_judge: boolean;
  text: string;
}

export interface Misfit {
  game: string;
  why: "drawn" | "none" | "two";
}

export type Move =
  | CheckersMovePiece
  | CheckersHuff
  | ChinczykRoll
  | ChinczykMovePawn
  | JengaTryBlock
  | JengaGentleStroke
  | JengaStroke
  | JengaPushBack
  | JengaPlace;

export type MoveInput =
  | CheckersMovePiece
  | CheckersHuff
  | ChinczykRoll
  | ChinczykMovePawn
  | JengaTryBlock
  | JengaGentleStroke
  | JengaStroke
  | JengaPushBack
  | JengaPlaceInput;

export interface MoveToDeviceCommand {
  type: "move_to_device";
  cup: number;
  match: number;
  attempt: number;
  table: number;
  reason?: Reason;
  note?: string;
}

export interface NamedCategory {
  name: string;
  category: Category | null;
}

export interface NamedCategoryInput {
  name: string;
  category?: CategoryInput | null;
}

export interface Network {
  system: "linux" | "macos" | "windows" | "wsl";
  port: number;
  public: boolean;
  addresses: NetworkAddress[];
}

export interface NetworkAddress {
  url: string;
  adapter: string;
  virtual: boolean;
  devices: number;
}

export interface NewCardCommand {
  type: "new_card";
  entry: number;
  reason?: Reason;
  note?: string;
}

export interface NewEntry {
  name: string;
  cups: number[];
  born?: string | null;
  group?: string | null;
  present?: boolean;
  year?: number | null;
  details?: {
    [k: string]: string;
  };
  no_phone?: boolean | null;
  games?: string[] | null;
  placed_in?: number[];
  entry?: number | null;
}

export interface NewMatch {
  round: number;
  stage: "final" | "knockout" | "play_off" | "round_robin" | "swiss";

  places: [number, number];
}

export interface NewPlace {
  round: number;
  source: Drawn | WinnerOf;
}

export interface Note {
  kind: NoteKind;
  cup: number | null;
  signature: Signature;
  round: number | null;
  match: number | null;
  entries: number[];
  lot: Lot | null;
  before: [Side, Side][];
  after: [Side, Side][];
  voided: number[];
  seconds: number | null;
  text: string;
  undoes: number | null;
  repeats: number;
}

export type NoteKind =
  | "add_time"
  | "announcement"
  | "award"
  | "back_in"
  | "break"
  | "break_over"
  | "correction"
  | "dispute"
  | "disqualification"
  | "draw"
  | "draw_missed"
  | "final_lot"
  | "final_replay"
  | "format_changed"
  | "late_entry"
  | "match_lot"
  | "moved"
  | "new_card"
  | "new_device"
  | "no_pairing"
  | "paired_again"
  | "pause"
  | "play_off"
  | "play_on"
  | "podium_lot"
  | "redraw"
  | "reinstatement"
  | "rematch_allowed"
  | "rename"
  | "replay"
  | "reseed_dropped"
  | "result"
  | "resume"
  | "round_dropped"
  | "round_started"
  | "rounds_set"
  | "sit_out"
  | "swap"
  | "take_back"
  | "time_out"
  | "undo"
  | "venue"
  | "walkover"
  | "withdrawal";

export interface OddsMessage {
  type: "odds";
  stream: string;
  seq: number;
  chance: number;
}

export interface OfferTieCommand {
  type: "offer_tie";
  seat?: number | null;
}

export interface OrderReplayCommand {
  type: "order_replay";
  cup: number;
  match: number;
  attempt: number;
  reason?: Reason;
  note?: string;
}

export interface Origin {
  tournament: string;
  title: string;
  cup: number;
  match: number | null;
  attempt: number;
  judged: boolean;
}

export interface OtherRules {
  game: "other";
  name: string;
  ties: boolean;
  minutes: number;
}

export interface OtherRulesInput {
  game: "other";
  name: string;
  ties?: boolean;
  minutes?: number;
}

export interface Outcome {
  winner: number | null;
  reason: string;
  order?: number[];
}

export interface Own {
  name: string;
  cups: number[];
  approved: boolean;
  present: boolean;
  has_age: boolean;
  on_break: boolean;
  to_play: number[];
  plain_name: string;
  card: string;
  group: string | null;
  age: number | null;
  can_rename: boolean;
  year: number | null;
}

export interface PairRoundCommand {
  type: "pair_round";
  cup: number;
  round: number;
  rematches?: boolean;
  reason?: Reason;
  note?: string;
}

export interface PatchMessage {
  type: "patch";
  stream: string;
  seq: number;
  changes: Change[];
  you?: You;
}

export interface PauseCommand {
  type: "pause";
  reason?: Reason;
  note?: string;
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
  plain_name: string;
  year: number | null;
  details: {
    [k: string]: string;
  };
  listed: boolean;
  entered_at: number | null;
  misfits: Misfit[];
  maybe_double: boolean;
  plain_group: string | null;
  lacking: string[];
}

export interface PingMessage {
  type: "ping";
  strict?: boolean;
}

export interface PlannedCup {
  setup: CupSetup;
  players: number;
}

export interface PlannedDay {
  cups: PlannedCup[];
  tables?: {
    [k: string]: number;
  };
  people?: number | null;
}

export type Play =
  | CheckersMoveShown
  | CheckersHuffed
  | ChinczykRolled
  | ChinczykPawnMoved
  | ChinczykRetired
  | JengaStrokeShown
  | JengaPlacingShown;

export interface PlayBotCommand {
  type: "play_bot";
  name: string;
  rules: RulesInput;
  level: string;
}

export interface PlayCommand {
  type: "play";
  decision: number;
  move: MoveInput;
}

export interface PlayHereCommand {
  type: "play_here";

  players: [number, number];
  game: string;
}

export interface PlayTogetherCommand {
  type: "play_together";
  names: string[];
  rules: RulesInput;
  level?: string | null;
  listed?: boolean;
}

export interface PlayingOnView {
  offered: string[];
  waiting: WishView[];
  games: ExtraGameView[];
}

export interface PongMessage {
  type: "pong";
  now: number;
  hold: number;
  stalled: boolean;
  public_address: string | null;
}

export type Position = CheckersView | ChinczykView | JengaView;

export interface PresenceMessage {
  type: "presence";
  stream: string;
  watching: number;
  online: boolean[];
}

export interface PreviewCallQuestion {
  type: "preview_call";
  cup: number;
  match: number;
}

export interface PreviewCategoriesQuestion {
  type: "preview_categories";
  categories: NamedCategoryInput[];
  game?: string | null;
}

export interface PreviewCorrectionQuestion {
  type: "preview_correction";
  cup: number;
  match: number;
}

export interface PreviewDrawQuestion {
  type: "preview_draw";
  cup: number;
}

export interface PreviewPerson {
  row: number;
  name: string;
  born: string | null;
  group: string | null;
  games: string[];
  cups: number[];
  known: boolean;
  year?: number | null;
  no_phone?: boolean | null;
  details?: {
    [k: string]: string;
  };
}

export interface PreviewReinstateQuestion {
  type: "preview_reinstate";
  cup: number;
  entry: number;
}

export interface PreviewReseedQuestion {
  type: "preview_reseed";
  cup: number;
  round: number;
}

export interface PreviewSwapQuestion {
  type: "preview_swap";
  cup: number;

  places: [number, number];
}

export interface PreviewUndoQuestion {
  type: "preview_undo";
  line: number;
}

export interface PreviewUndoResultQuestion {
  type: "preview_undo_result";
  cup: number;
  match: number;
}

export interface Proof {
  commitment: string;
  salt: string;
  seed: string | null;
}

export type Question =
  | PreviewReseedQuestion
  | PreviewSwapQuestion
  | PreviewDrawQuestion
  | ExplainScoreQuestion
  | PreviewCorrectionQuestion
  | PreviewCallQuestion
  | PreviewUndoQuestion
  | PreviewUndoResultQuestion
  | PreviewReinstateQuestion
  | FindPersonQuestion
  | PreviewCategoriesQuestion
  | DeskQuestion;

export type QueueCommand = SeekCommand | LeaveQueueCommand;

export interface QueueView {
  waiting: number;
  bots_at?: number | null;
}

export interface Ranked {
  entry: number;
  rank: number;
}

export interface ReadyCommand {
  type: "ready";
  entropy?: string;
  colour?: string | null;
  age?: number | null;
  seat?: number | null;
}

export type Reason =
  | "absent"
  | "conduct"
  | "fairness"
  | "mistake"
  | "other"
  | "own_request"
  | "schedule"
  | "technical";

export interface RecordBegan {
  type: "began";
  seat: number;
  spent: number;
  move: Move;
}

export interface RecordCallCancelled {
  type: "call_cancelled";
  match: number;
}

export interface RecordCalled {
  type: "called";
  match: number;
  players: number[];
  room: string | null;
  by_lot?: boolean;
  device?: number | null;
}

export interface RecordContestant {
  name: string;
  entry: number | null;
  bot: string | null;
  entropy: string | null;
}

export interface RecordCupEnded {
  type: "cup_ended";
  podium: number[];
}

export interface RecordDecided {
  type: "decided";
  match: number;
  winner: number | null;
  how: "lot" | "played" | "ruling" | "tie_break" | "walkover";
}

export interface RecordDrawn {
  type: "drawn";
  layout: number[][];
}

export interface RecordEnding {
  winner: number | null;
  reason: string;
  spent: number;
  order?: number[];
}

export interface RecordEnteredLate {
  type: "entered_late";
  entry: number;
  place: number | null;
}

export interface RecordFile {
  plansza_record: number;
  game?: GameRecord | null;
  tournament?: TournamentRecord | null;
}

export interface RecordFinalReplayed {
  type: "final_replayed";
  matches?: NewMatch[];
}

export interface RecordFixture {
  tournament: string;
  cup: number;
  match: number | null;
  attempt: number;
}

export interface RecordGameEnded {
  type: "game_ended";
  match: number;
  winner: number | null;
  reason: string;
}

export interface RecordGameStarted {
  type: "game_started";
  match: number;
  first: number;
}

export interface RecordGivenBack {
  type: "given_back";
}

export interface RecordJoinedLate {
  type: "joined_late";
  entry: number;
}

export interface RecordLeft {
  type: "left";
  entry: number;
  disqualified: boolean;
}

export interface RecordLotsKept {
  type: "lots_kept";
  orders: number[][];
}

export interface RecordMoved {
  type: "moved";
  seat: number;
  spent: number;
  play:
    | CheckersPieceMoved
    | CheckersHuffed
    | ChinczykRolled
    | ChinczykPawnMoved
    | ChinczykRetired
    | JengaStroked
    | JengaPlaced;
}

export interface RecordNoted {
  type: "noted";
  note: Note;
}

export interface RecordPairingStopped {
  type: "pairing_stopped";
  why: "failed" | "rematch_needed" | "too_few_players";
}

export interface RecordReinstated {
  type: "reinstated";
  entry: number;
}

export interface RecordReopened {
  type: "reopened";
  last_round: number;
}

export interface RecordReseedAsked {
  type: "reseed_asked";
  round: number;
  places: number[];
  by_hand: boolean;
}

export interface RecordReseeded {
  type: "reseeded";
  moves: [number, number][];
}

export interface RecordResultRestored {
  type: "result_restored";
  match: number;
  games: GameResult[];
  outcome: Won | Tied | WalkedOver | DoubleWalkover | null;
}

export interface RecordRewound {
  type: "rewound";
  members: Membership[];
  places_kept: number;
  matches_kept: number;
  rounds_moved: number;
  open_round: number | null;
  places: NewPlace[];
  matches: NewMatch[];
  new_sources: [number, Drawn | WinnerOf][];
}

export interface RecordRoundDropped {
  type: "round_dropped";
  round: number;
  rematches: boolean;
}

export interface RecordRoundPaired {
  type: "round_paired";
  round: number;
  pairs: [number, number][];
  bye: number | null;
}

export interface RecordRoundsSet {
  type: "rounds_set";
  rounds: number;
}

export interface RecordSatOut {
  type: "sat_out";
  entry: number;
  round: number;
  out: boolean;
}

export interface RecordSeatLeft {
  type: "seat_left";
  seat: number;
  spent: number;
  play:
    | CheckersPieceMoved
    | CheckersHuffed
    | ChinczykRolled
    | ChinczykPawnMoved
    | ChinczykRetired
    | JengaStroked
    | JengaPlaced;
}

export interface RecordStart {
  players: RecordContestant[];
  first: number | null;
  first_by: "age" | "lot" | "turn" | null;
  seating?: number[];
}

export interface RecordTableBegun {
  type: "table_begun";
  match: number;
}

export interface RecordTakenBack {
  type: "taken_back";
}

export interface RecordTimeAdded {
  type: "time_added";
  seat: number;
  ms: number;
}

export interface RecordUndone {
  type: "undone";
}

export interface RecordVoided {
  type: "voided";
  match: number;
}

export interface RedrawCommand {
  type: "redraw";
  cup: number;
  round: number;
  phrase?: string;
  reason?: Reason;
  note?: string;
}

export interface RefereeCommand {
  type: "referee";
  cup: number;
  match: number;
  attempt: number;
  turn: number;
  action: "fell" | "next" | "start" | "stop" | "undo";
  left?: number | null;
}

export type RefusalCode =
  | CommonRefusalCode
  | "must_capture"
  | "must_continue"
  | "must_capture_most"
  | "must_huff"
  | "must_roll"
  | "must_move"
  | "pawn_bound"
  | "too_high"
  | "must_push_back"
  | "block_chosen"
  | "must_place"
  | "must_take";

export interface RefusedMessage {
  type: "refused";
  code: RefusalCode;
  detail: string;
  id: string | null;
  stream: string | null;
  advice?: Advice;
}

export interface ReinstateCommand {
  type: "reinstate";
  cup: number;
  entry: number;
  voids?: number[];
  reason?: Reason;
  note?: string;
}

export interface RematchCommand {
  type: "rematch";
}

export interface RemoveCupCommand {
  type: "remove_cup";
  cup: number;
}

export interface RemoveEntryCommand {
  type: "remove_entry";
  entry: number;
}

export interface RemoveLogoCommand {
  type: "remove_logo";
}

export interface Replay {
  from: number;
  plays: number;
  positions: Position[];
}

export interface ReportInCommand {
  type: "report_in";
}

export interface ReportResultCommand {
  type: "report_result";
  cup: number;
  match: number;
  attempt: number;
  winner: number | null;
  reason?: Reason;
  note?: string;
}

export interface ReseedPreview {
  movable: Side[];
  fixed: Side[];
  possible: boolean;
  by_lot: boolean;
}

export interface ResignCommand {
  type: "resign";
  seat?: number | null;
}

export interface RestorePreview {
  tournaments: TournamentDifference[];
  friendly_games: number;
  damaged: number;
}

export interface ResumeCommand {
  type: "resume";
  reason?: Reason;
  note?: string;
}

export type Review = CheckersReview | ChinczykReview;

export interface ReviewColumn {
  key: string;
  index: number;
  header: string;
  sample: string[];
  use: RosterColumnUse;
  guess: boolean;
  unclear: boolean;
  sections: number[];
  stored: "no" | "year" | "yes";
}

export interface ReviewRow {
  key: number;
  row: number;
  section: number;
  cells: {
    [k: string]: string;
  };
  skipped?: "header" | "heading" | "label" | "left_out" | "note" | "repeat" | "title" | null;
  doubtful?: boolean;
  unread?: string[];
  problems?: RosterProblem[];
  guess?: string | null;
  person?: RosterPerson | null;
  cups?: number[];
  known?: KnownPerson | null;
  maybe?: KnownPerson | null;
  changes?: FieldChange[];
  misfits?: Misfit[];
}

export interface RevokeDeviceCommand {
  type: "revoke_device";
  table: number;
}

export type RoomCommand =
  | InviteFriendCommand
  | PlayBotCommand
  | PlayTogetherCommand
  | SitCommand
  | StartEarlyCommand
  | FreeSeatCommand
  | ReadyCommand
  | PlayCommand
  | ResignCommand
  | OfferTieCommand
  | AnswerTieCommand
  | RematchCommand
  | CarryOnCommand
  | AbandonCommand
  | HideGameCommand
  | EndGameCommand
  | CallJudgeCommand
  | CancelCallCommand
  | SayCommand
  | PauseCommand
  | ResumeCommand
  | AddTimeCommand
  | TakeBackCommand
  | UndoLastCommand;

export interface RoomListing {
  id: string;
  game: string;
  players: string[];
  tournament: string | null;
  watching: number;
}

export interface RoomView {
  id: string;
  rules: Rules;
  origin: Origin | null;
  phase: "cancelled" | "over" | "playing" | "waiting";
  seats: SeatView[];
  colours: string[];
  can_tie: boolean;
  favoured: number | null;
  is_rematch: boolean;
  overdue: boolean;
  pause: "break" | "call" | "device" | "judge" | null;
  turn: Turn | null;
  deadline: number | null;
  clocks: (number | null)[];
  position: Position;
  history: Shown[];
  offer: number | null;
  outcome: Outcome | null;
  chance: Proof;
  rematch: string | null;
  pending: Move | null;
  asks_age: boolean;
  youngest_first: boolean;
  tied: boolean;
  waits: boolean;
  listed: boolean;
  hidden: boolean;
  ended_by_organiser: boolean;
  free_seats?: number;
  host?: number | null;
  shared?: boolean;
}

export interface RoomYou {
  seat: number | null;
  judge: boolean;
  can_take_back: boolean;
  calls_left: number;
  messages: Message[];
  undoable: LastRuling | null;
  unseated: boolean;
  seats: number[];
}

export interface RosterChoices {
  reading?: RosterCorrections;
  cups?: {
    [k: string]: number[];
  };
  same?: {
    [k: string]: number | null;
  };
  remove?: number[];
  plan?: string | null;
}

export interface RosterColumnUse {
  meaning:
    | "born"
    | "category"
    | "first"
    | "games"
    | "group"
    | "has_phone"
    | "last"
    | "name"
    | "no_phone"
    | "ordinal"
    | "school"
    | "sex"
    | "text"
    | "tick"
    | "unused"
    | "year";
  game: string;
}

export interface RosterColumnUseInput {
  meaning:
    | "born"
    | "category"
    | "first"
    | "games"
    | "group"
    | "has_phone"
    | "last"
    | "name"
    | "no_phone"
    | "ordinal"
    | "school"
    | "sex"
    | "text"
    | "tick"
    | "unused"
    | "year";
  game?: string;
}

export interface RosterCorrections {
  sheets?: string[] | null;
  columns?: {
    [k: string]: RosterColumnUseInput;
  };
  surname_first?: boolean | null;
  date_order?: "dmy" | "mdy" | "ydm" | "ymd" | null;
  cells?: {
    [k: string]: {
      [k: string]: string;
    };
  };
  left_out?: number[];
  accepted?: number[];
}

export interface RosterOrders {
  surname_first: boolean | null;
  names_guessed: boolean;
  dates: "dmy" | "mdy" | "ydm" | "ymd" | null;
  dates_guessed: boolean;
}

export interface RosterPerson {
  row: number;
  name: string;
  born: string | null;
  group: string | null;
  games: string[];
  year: number | null;
  no_phone: boolean | null;
  details: {
    [k: string]: string;
  };
  key: number;
}

export interface RosterPreview {
  people: PreviewPerson[];
  problems: RosterProblem[];
  ignored: string[];
  encoding: string | null;
  notices?: string[];
}

export interface RosterProblem {
  code:
    | "bad_date"
    | "bad_date_order"
    | "bad_encoding"
    | "bad_group"
    | "bad_name"
    | "bad_tick"
    | "broken_row"
    | "damaged_file"
    | "many_sheets"
    | "missing_name"
    | "no_name_column"
    | "no_people"
    | "too_large"
    | "too_many_people"
    | "unclear_columns"
    | "unclear_name"
    | "unknown_game"
    | "unsupported_format";
  row: number | null;
  value: string;
  sentence: string;
}

export interface RosterReview {
  rows: ReviewRow[];
  columns: ReviewColumn[];
  orders: RosterOrders;
  sheets: RosterSheetUse[];
  missing: KnownPerson[];
  problems: RosterProblem[];
  encoding: string | null;
  plan: string;
}

export interface RosterSheetUse {
  title: string;
  read: boolean;
}

export type Rules = OtherRules | CheckersRules | ChinczykRules | JengaRules;

export type RulesInput =
  OtherRulesInput | CheckersRulesInput | ChinczykRulesInput | JengaRulesInput;

export interface SayCommand {
  type: "say";
  text: string;
  to?: number | null;
  seat?: number | null;
}

export interface Score {
  entry: number;
  points: number;
  tie_breaks: number[];
  card: Line[];
  struck_out: boolean;
}

export interface ScoreSums {
  sums: Sum[];
}

export type Seat = number;

export interface SeatView {
  name: string;
  entry: number | null;
  ready: boolean;
  colour: string | null;
  wants_rematch: boolean;
  calling: boolean;
  bot: string | null;
  offers: number;
  table: number | null;
}

export interface SeekCommand {
  type: "seek";
  name: string;
  rules: RulesInput;
}

export interface Seen {
  players: [number, number];
  started: boolean;
}

export type ServerMessage =
  | WelcomeMessage
  | PongMessage
  | AckMessage
  | AnswerMessage
  | RefusedMessage
  | ViewMessage
  | PatchMessage
  | PresenceMessage
  | OddsMessage;

export interface ServerState {
  public_address: string | null;
  fixed_address: boolean;
  why_no_stop: "managed" | "remote" | null;
  sample: string | null;
}

export interface SetBreakCommand {
  type: "set_break";
  cup: number;
  on_break: boolean;
  reason?: Reason;
  note?: string;
}

export interface SetCategoriesCommand {
  type: "set_categories";
  categories: NamedCategoryInput[];
}

export interface SetFriendlyGamesCommand {
  type: "set_friendly_games";
  open: boolean;
}

export interface SetPaceCommand {
  type: "set_pace";
  cup: number;
  waits_for_judge: boolean;
}

export interface SetPublicAddressCommand {
  type: "set_public_address";
  address: string | null;
}

export interface SetRoundsCommand {
  type: "set_rounds";
  cup: number;
  rounds: number;
  reason?: Reason;
  note?: string;
}

export interface SetUpCupCommand {
  type: "set_up_cup";
  setup: CupSetup;
  cup?: number | null;
}

export interface SetUpDeviceCommand {
  type: "set_up_device";
  table: number;
  games: string[];
}

export interface SetVenueCommand {
  type: "set_venue";
  cup: number;
  match: number;
  venue: Venue;
  reason?: Reason;
  note?: string;
}

export interface Shown {
  seat: number;
  play: Play;
  at: number;
  spent: number;
}

export interface Side {
  place: number;
  entry: number | null;
  feeder: number | null;
}

export interface Signature {
  role: "judge" | "organiser" | "player" | "referee" | "server";
  name: string | null;
  wall: number;
  reason: Reason | null;
  note: string;
}

export interface SitCommand {
  type: "sit";
  name: string;
}

export interface SitOutCommand {
  type: "sit_out";
  cup: number;
  entry: number;
  round: number;
  out?: boolean;
  reason?: Reason;
  note?: string;
}

export interface Standing {
  entry: number;
  rank: number | null;
  points: number;
}

export interface StandingRecord {
  entry: number;
  rank: number | null;
  points: number;
  tie_breaks: number[];
}

export interface StartEarlyCommand {
  type: "start_early";
  level?: string | null;
}

export interface StartRoundCommand {
  type: "start_round";
  cup: number;
  round: number;
}

export interface StopInvitingDevicesCommand {
  type: "stop_inviting_devices";
}

export interface StopWaitingCommand {
  type: "stop_waiting";
  entry?: number | null;
}

export interface Storage {
  damaged: DamagedStream[];
  used_bytes: number | null;
  limit_bytes: number | null;
  nearly_full: boolean;
  full: boolean;
}

export type StreamView = RoomView | TournamentView | QueueView | LobbyView | ConsoleView;

export type StreamlessCommand =
  | CreateTournamentCommand
  | InviteFriendCommand
  | PlayBotCommand
  | PlayTogetherCommand
  | SeekCommand
  | SetFriendlyGamesCommand
  | SetPublicAddressCommand;

export interface Streams {
  room: {
    view: RoomView;
    you: RoomYou;
  };
  tournament: {
    view: TournamentView;
    you: TournamentYou;
  };
  queue: {
    view: QueueView;
    you: MatchmakingYou;
  };
  lobby: {
    view: LobbyView;
    you: ListYou;
  };
  console: {
    view: ConsoleView;
    you: ListYou;
  };
}

export interface Sum {
  name: "buchholz" | "head_to_head" | "median_buchholz" | "sonneborn_berger" | "wins";
  value: number;
  terms: Term[];
}

export interface SwapCommand {
  type: "swap";
  cup: number;

  places: [number, number];
  reason?: Reason;
  note?: string;
}

export interface SwapPreview {
  rematches: [number, number][];
  second_bye: number | null;
}

export interface TableView {
  number: number;
  first: number;
  youngest: boolean;
  timer: TurnTimer | null;
  turn: number;
  left: number | null;
  deadline: number | null;
  overtime: boolean;
  claims: Claim[];
  mover: number | null;
  disputed: boolean;
  with_judge: boolean;
  can_undo: boolean;
  late_tap: number | null;
}

export interface TakeBackCommand {
  type: "take_back";
  decision: number;
  reason?: Reason;
  note?: string;
}

export interface Team {
  name: string;
  rank: number;
  points: number;
  members: TeamMember[];
}

export interface TeamMember {
  cup: number;
  entry: number;
  place: number;
  points: number;
}

export interface Teams {
  by: "group" | "school" | null;
  best: number;
}

export interface TeamsInput {
  by?: "group" | "school" | null;
  best?: number;
}

export interface Term {
  line: Line;
  value: number;
  counted: boolean;
  own: boolean;
  added: number;
}

export interface Tied {
  type: "tied";
  how: "played" | "ruling";
}

export type TournamentCommand =
  | CreateTournamentCommand
  | ConfigureCommand
  | SetUpCupCommand
  | SetCategoriesCommand
  | RemoveCupCommand
  | RemoveLogoCommand
  | InviteJudgeCommand
  | DismissJudgeCommand
  | DismissRefereesCommand
  | DeleteTournamentCommand
  | InviteDevicesCommand
  | StopInvitingDevicesCommand
  | SetUpDeviceCommand
  | RevokeDeviceCommand
  | BecomeTableCommand
  | ReportInCommand
  | PlayHereCommand
  | AcceptInvitationCommand
  | EnterCommand
  | ClaimCardCommand
  | ForgetEntryCommand
  | CheckInCommand
  | GiveAgeCommand
  | AskToPlayCommand
  | StopWaitingCommand
  | EndExtraGameCommand
  | WithdrawCommand
  | AddEntriesCommand
  | EditEntriesCommand
  | UndoListEditCommand
  | UpdateEntryCommand
  | MarkPresentCommand
  | RemoveEntryCommand
  | NewCardCommand
  | AnnounceCommand
  | DismissFloodCommand
  | UndoCommand
  | DrawCommand
  | StartRoundCommand
  | SetPaceCommand
  | SetBreakCommand
  | RedrawCommand
  | SwapCommand
  | WalkoverCommand
  | AwardCommand
  | OrderReplayCommand
  | SetVenueCommand
  | MoveToDeviceCommand
  | CorrectCommand
  | LateEntryCommand
  | ReinstateCommand
  | UndoResultCommand
  | BreakTieCommand
  | SetRoundsCommand
  | SitOutCommand
  | PairRoundCommand
  | ReportResultCommand
  | RefereeCommand;

export interface TournamentDifference {
  name: string;
  now: TournamentSize | null;
  then: TournamentSize | null;
  games: number;
}

export interface TournamentId {
  id: string;
}

export interface TournamentListing {
  id: string;
  name: string;
  games: string[];
  entries: number;
  status: "entries" | "finished" | "removed" | "running" | "tied";
  watching: number;
}

export interface TournamentRecord {
  id: string;
  name: string;
  entries: string[];
  cups: CupRecord[];
  games: GameRecord[];
}

export interface TournamentSize {
  people: number;
  results: number;
}

export interface TournamentView {
  id: string;
  name: string;
  code: string;
  created: number;
  listed: boolean;
  entries_open: boolean;
  approval: boolean;
  short_names: boolean;
  tables: {
    [k: string]: number;
  };
  announcement: string;
  entries: EntryView[];
  cups: CupView[];
  judges: {
    [k: string]: JudgeView;
  };
  record: Note[];
  takes_entries: boolean;
  show_groups: boolean;
  podiums: NamedCategory[];
  teams: Teams;
  awards: Awards;
  playing_on: PlayingOnView;
  distinct_tables: boolean;
  table_numbers: {
    [k: string]: number[];
  };
  logo: string | null;
  devices: DeviceView[];
}

export interface TournamentYou {
  entry: number | null;
  own: Own | null;
  referee: boolean;
  revision: number | null;
  room: string | null;
  judges: string[];
  invitations: {
    [k: string]: string;
  };
  others: Kept[];
  table: number | null;
}

export interface Turn {
  seat: number;
  decision: number;
}

export interface TurnTimer {
  allowed: number;
  warning: number;
}

export interface UndoCommand {
  type: "undo";
  line: number;
  voids?: number[];
  reason?: Reason;
  note?: string;
}

export interface UndoLastCommand {
  type: "undo_last";
  ruling: number;
  reason?: Reason;
  note?: string;
}

export interface UndoListEditCommand {
  type: "undo_list_edit";
  edit: number;
}

export interface UndoPreview {
  possible: boolean;
  voids: number[];
  podium: boolean;
  returning: number[];
}

export interface UndoResultCommand {
  type: "undo_result";
  cup: number;
  match: number;
  voids?: number[];
  reason?: Reason;
  note?: string;
}

export interface UnwatchMessage {
  type: "unwatch";
  stream: string;
}

export interface UpdateEntryCommand {
  type: "update_entry";
  entry: number;
  name?: string | null;
  cups?: number[] | null;
  approved?: boolean | null;
  marks?: MarksInput | null;
  age?: number | null;
  group?: string | null;
  year?: number | null;
  details?: {
    [k: string]: string;
  } | null;
  reason?: Reason;
  note?: string;
}

export type Venue = "online" | "table";

export interface ViewMessage {
  type: "view";
  stream: string;
  seq: number;
  view: StreamView;
  you: You;
}

export interface WalkedOver {
  type: "walked_over";
  winner: number;
}

export interface WalkoverCommand {
  type: "walkover";
  cup: number;
  match: number;
  winner: number | null;
  seen?: Seen | null;
  reason?: Reason;
  note?: string;
}

export interface WatchMessage {
  type: "watch";
  stream: string;
  seq?: number | null;
  epoch?: string;
}

export interface WelcomeMessage {
  type: "welcome";
  version: number;
  organiser: boolean;
  address: string;
  now: number;
  hold: number;
  missing: {
    [k: string]: string;
  };
  stalled: boolean;
  epoch: string;
  restored: number;
  public_address: string | null;
}

export interface WinnerOf {
  type: "winner_of";
  match: number;
}

export interface WishView {
  entry: number;
  games: string[];
}

export interface WithdrawCommand {
  type: "withdraw";
  cup: number;
  entry: number;
  disqualify?: boolean;
  reason?: Reason;
  note?: string;
}

export interface Won {
  type: "won";
  winner: number;
  how: "lot" | "played" | "ruling" | "tie_break";
}

export type You = RoomYou | TournamentYou | MatchmakingYou | ListYou;
