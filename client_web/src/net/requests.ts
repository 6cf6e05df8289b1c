/** Commands and questions, sent again until they are answered. The server counts each once. */
import { listen, write } from "./connection";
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

function transmit(request: Pending): void {
  request.sentAt = performance.now();
  write(request.message);
}

function request(message: DoMessage | AskMessage): Promise<AckMessage | AnswerMessage> {
  return new Promise((resolve, reject) => {
    const entry: Pending = {
      message,
      sentAt: 0,
      settle: (reply) =>
        reply.type === "refused" ? reject(new Refused(reply.code)) : resolve(reply),
    };
    pending.set(message.id, entry);
    transmit(entry);
  });
}

/** Resolves to the stream's id once the command is stored. */
export async function send(stream: string | null, command: Command): Promise<string> {
  const reply = await request({ type: "do", id: randomHex(8), stream, command });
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
