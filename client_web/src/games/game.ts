import type { ComponentChild, ComponentType } from "preact";
import type { RefusalTexts } from "../net/refusals";
import type { Games, Position, Review, RoomView, Rules, Seat, Shown, Venue } from "../net/wire";
import type { Point } from "../ui/browser/motion";
import type { Sound } from "../ui/browser/sound";

/** A room whose game is known. */
export interface RoomOf<Name extends keyof Games> extends RoomView {
  rules: Games[Name]["rules"];
  position: Games[Name]["position"];
  history: (Omit<Shown, "play"> & { play: Games[Name]["play"] })[];
  pending: Games[Name]["move"] | null;
}

export interface PlayAreaProps<R extends RoomView> {
  room: R;
  /** In a `paced` game, the room one play later, while the board shows that play. */
  ahead?: R;
  /** Null for an observer. */
  seat: Seat | null;
  /** The seat at the bottom, where the viewer has chosen one. */
  near?: Seat;
  /** How many times faster than life a replay shows each play. */
  speed?: number;
  /** Whether it is on the hall screen, where nobody works it. */
  projected?: boolean;
  /** On a shared device: the seats that it holds, and what puts the prompt before the mover. */
  shared?: { seats: Seat[]; place(prompt: ComponentChild): ComponentChild };
  /** This player's move, sent and not yet confirmed. */
  sent: R["pending"];
  move(move: NonNullable<R["pending"]>): void;
}

export type RulesText = [heading: string, paragraphs: string[]][];

export type PresetName = "regulation" | "schools" | "dayRoom" | "club" | "evening";

/** All that the rest of the client knows of a game. It draws; the server judges. */
export interface Game<R extends Rules = Rules> {
  /** The key of its tables and its head judge. `gameId` gives it for any rules. */
  id: string;
  words: { name: string; tagline: string };
  defaults: R;
  /** The game's icon. */
  Emblem: ComponentType;
  RulesForm(props: { rules: R; venue: Venue; onChange(rules: R): void }): ComponentChild;
  /** An option that every organiser should see, not only those who open the form. */
  KeyChoice?: Game<R>["RulesForm"];
  /** The choice among whole versions of the game, shown before any option. */
  Version?(props: { rules: R; friendly?: boolean; onChange(rules: R): void }): ComponentChild;
  /** How many play, where the rules may say more than two. */
  seatCount?(rules: R): number;
  /** The chosen options in one line. */
  summary(rules: R, venue: Venue): string;
  /**
   * Loads the rules in words, which are too long for the first screen. In a cup `forPoints` a tie
   * stands, and the pairing says who starts.
   */
  loadRulesText(): Promise<{
    rulesText(rules: R, venue: Venue, forPoints: boolean): RulesText;
    /** What the game's own page of rules adds about its other versions. */
    otherVersions?(): RulesText;
  }>;
  /** The rules against a bot, for a game that has no clock there unless it is asked for. */
  withoutClock?(rules: R): R;
  /** The presets of a new tournament that tick its cup, each with what it changes of `defaults`. */
  presets?: Partial<Record<PresetName, Partial<R>>>;
  /** Whether a new cup is preset to real tables, though the game can be played online. */
  usuallyAtTables?: boolean;
  /** For the check of who moved first, which must not take the server's word for it. */
  youngestStarts?: boolean;
  /** The names of its bots by level, the weakest first. */
  bots?: Record<string, string>;
  /** Their other names, under rules that change what they can do. */
  botsUnder?(rules: R): Record<string, string> | undefined;
  /** A file format for its games, which the server writes as `game.ENDING` and `games.ENDING`. */
  notation?: { name: string; ending: string };
  /** Missing for a game that is played at real tables only. */
  online?: Online;
}

/** What the client needs to show a game that is played on screens. */
export interface Online<R extends RoomView = RoomView> {
  /** The board and, while the game is on, the prompt beneath it. */
  PlayArea(props: PlayAreaProps<R>): ComponentChild;
  /** Fetches the parts of `PlayArea` that load on demand, while a player waits for a match. */
  preload?(): Promise<unknown>;
  /** The seat shown at the bottom to an observer. */
  nearSeat(room: R): Seat;
  /** Whether the board can be turned round, by `near`. */
  flips?: boolean;
  /** The small picture of a seat's pieces, shown beside the player's name. */
  Token(props: { room: R; seat: Seat }): ComponentChild;
  /** A few words under a player's name, such as their colour or score. */
  side(room: R, seat: Seat): string;
  /** The name of a seat's colour, which tells two players of one name apart. */
  colour?(room: R, seat: Seat): string;
  /** Whether a clock holds a player's time for the whole game, or only for one decision. */
  banksTime: boolean;
  /** One line for each play so far. */
  log(room: R): string[];
  /** The play at that index of `room.history` as a sentence for a screen reader, if not the log's. */
  say?(room: R, step: number, viewer: Seat | null): string;
  /** The position in a few sentences, for a screen reader. */
  describe?(room: R, viewer: Seat | null): string[];
  sound(play: R["history"][number]["play"]): Sound;
  /** Milliseconds for which the last play of `room.history` is shown. A result waits for it. */
  settling?(room: R): number;
  /** Whether the page around the board learns of every play only when it has settled. */
  paced?: boolean;
  /** Whether the last play is a sight that the hall screen cuts to, whatever it was showing. */
  endsInSpectacle?(room: R): boolean;
  /** Why a game ended, for the reasons that only this game has. */
  endings: Record<string, string>;
  /** What a result should add about the last play, such as a penalty that it brought. */
  aboutLastPlay?(room: R, viewer: Seat | null): string;
  /** Why a move was refused, for the codes that only this game has. */
  refusals?: RefusalTexts;
  /** The sentence that explains a deciding game: who wins a tie, and with how much time. */
  decider?(): string;
  /** From 0 to 1: how close and how near its end the game looks, for the hall screen. */
  tension(room: R): number;
  /** The die's faces in order, for a game of chance. */
  rolls?(room: R): number[];
  /** In a game for more than two, those who have finished or left so far, with that news. */
  places?(room: R): { seat: Seat; place: number; news: string }[];
  /** Why this room has neither the odds nor the review that its game usually has. */
  whyNoReview?(room: R): string | undefined;
  /** Loads the code that shows a review, for a game that has reviews. */
  loadReview?(): Promise<ReviewModule<R>>;
}

/** Turns the server's review of a finished game into what a replay shows of it. */
export interface ReviewModule<R extends RoomView = RoomView> {
  storyOf(room: R, review: Review): Story;
}

/** A review as the replay shows it. */
export interface Story {
  marks: Mark[];
  /** Seat 0's chance before the first play and after each. */
  chances?: number[];
  /** Shown above the list of marks. */
  summary: ComponentChild;
}

/** A play that is worth a second look. */
export interface Mark {
  /** Its index in the history, and so the step whose position it was chosen in. */
  step: number;
  seat: Seat;
  title: string;
  text: string;
  /** What was played and what was better, as paths in hundredths of the board. */
  arrows(position: Position, near: Seat): [played: Point[], better: Point[]];
}
