import type { ComponentType } from "preact";
import type { Command, Room, Rules, Seat } from "../net/protocol";
import type { Sound } from "../ui/sound";

export interface TableProps<R extends Room> {
  room: R;
  /** Null for an observer. */
  seat: Seat | null;
  /** This player's move, sent and not yet confirmed. */
  sent: Command | null;
  move(move: Command): void;
}

export type RulesText = [heading: string, paragraphs: string[]][];

/** All that the rest of the client knows of a game. It draws; the server judges. */
export interface Game<R extends Room = Room> {
  id: string;
  words: { name: string; tagline: string };
  defaults: R["rules"];
  Emblem: ComponentType;
  RulesForm(props: { rules: R["rules"]; onChange(rules: Rules): void }): preact.ComponentChild;
  /** An option that every organiser should see, not only those who open the form. */
  KeyChoice?: Game<R>["RulesForm"];
  summary(rules: R["rules"]): string;
  rulesText(rules: R["rules"]): RulesText;
  /** The board and, while the game is on, the prompt beneath it. */
  Table(props: TableProps<R>): preact.ComponentChild;
  /** The seat shown at the bottom to an observer. */
  nearSeat(room: R): Seat;
  Token(props: { room: R; seat: Seat }): preact.ComponentChild;
  side(room: R, seat: Seat): string;
  /** Whether a clock holds a player's time for the whole game, or only for one decision. */
  banksTime: boolean;
  /** One line for each play so far. */
  log(room: R): string[];
  sound(play: R["history"][number]["play"]): Sound;
  /** Why a game ended, for the reasons that only this game has. */
  endings: Record<string, string>;
  /** The die's faces in order, for a game of chance. */
  rolls?(room: R): number[];
}
