/** Commands and questions, sent again until they are answered. The server counts each once. */
import { signal } from "@preact/signals";
import { listen, status, write } from "./connection";
import { randomHex } from "./identity";
import type {
  AckMessage,
  AnswerMessage,
  Answers,
  AskMessage,
  Command,
  DoMessage,
  Question,
  RefusalCode,
  RefusedMessage,
} from "./wire";

const RESEND_MS = 2500;
/** A command that has waited this long is worth telling of, even on a socket that seems open. */
const LATE_MS = 2000;

/** Why a request failed: the server refused it, or was not reached. */
export type Failure = RefusalCode | "unreachable";

/** Refusals after which the same request is worth sending again. */
export const TRANSIENT_REFUSALS: Failure[] = ["too_fast", "storage_unavailable"];

export class Refused extends Error {
  constructor(
    readonly code: Failure,
    readonly detail = "",
  ) {
    super(code);
  }
}

interface Pending {
  message: DoMessage | AskMessage;
  sentAt: number;
  settle(reply: AckMessage | AnswerMessage | RefusedMessage): void;
}

const pending = new Map<string, Pending>();
/** How many commands this tab has sent. */
export const commandsSent = signal(0);
const unanswered = signal<{ message: DoMessage; late: boolean }[]>([]);

/**
 * The commands, to one stream or to any, that are not known to have arrived and are overdue. A
 * component that calls it is rendered again when they change.
 */
export function undelivered(stream?: string): Command[] {
  return unanswered.value
    .filter(({ late }) => late || status.value === "offline")
    .filter(({ message }) => stream === undefined || message.stream === stream)
    .map(({ message }) => message.command);
}

/** Lists a command as unanswered, until the function that it returns is called. */
function track(message: DoMessage): () => void {
  const others = () => unanswered.peek().filter((each) => each.message !== message);
  const list = (late: boolean) => {
    unanswered.value = [...others(), { message, late }];
  };
  list(false);
  const timer = setTimeout(list, LATE_MS, true);
  return () => {
    clearTimeout(timer);
    unanswered.value = others();
  };
}

function transmit(request: Pending): void {
  request.sentAt = performance.now();
  write(request.message);
}

function request(message: DoMessage | AskMessage): Promise<AckMessage | AnswerMessage> {
  return new Promise((resolve, reject) => {
    const earlier = pending.get(message.id);
    const entry: Pending = {
      message,
      sentAt: 0,
      settle: (reply) => {
        earlier?.settle(reply);
        if (reply.type === "refused") reject(new Refused(reply.code));
        else resolve(reply);
      },
    };
    pending.set(message.id, entry);
    transmit(entry);
  });
}

export function commandId(): string {
  return randomHex(8);
}

/** Resolves to the stream's id once the command is stored. With one `id`, it counts only once. */
export async function send(
  stream: string | null,
  command: Command,
  id = commandId(),
): Promise<string> {
  const message: DoMessage = { type: "do", id, stream, command };
  commandsSent.value = commandsSent.peek() + 1;
  const reply = await request(message).finally(track(message));
  if (reply.type !== "ack") throw new Refused("server_error");
  return reply.stream;
}

export async function ask<Type extends Question["type"]>(
  stream: string,
  question: Question & { type: Type },
): Promise<Answers[Type]> {
  const reply = await request({ type: "ask", id: randomHex(8), stream, question });
  if (reply.type !== "answer") throw new Refused("server_error");
  return reply.answer as Answers[Type]; // only the id ties an answer to its question
}

listen((message) => {
  if (message.type === "welcome" || message.type === "pong") {
    const before = message.type === "pong" ? performance.now() - RESEND_MS : Infinity;
    for (const each of pending.values()) if (each.sentAt < before) transmit(each);
  } else if ("id" in message && message.id !== null) {
    if (message.type === "refused" && TRANSIENT_REFUSALS.includes(message.code)) return;
    pending.get(message.id)?.settle(message);
    pending.delete(message.id);
  }
});
