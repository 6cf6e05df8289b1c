/** Commands and questions, sent again until they are answered. The server counts each once. */
import { listen, write } from "./connection";
import { randomHex } from "./identity";
import type { Command, Reply } from "./protocol";

const RESEND_MS = 2500;
/** Refusals after which the same request is worth sending again. */
export const TRANSIENT_REFUSALS = ["too_fast", "storage_unavailable"];

export class Refused extends Error {
  constructor(
    readonly code: string,
    readonly detail = "",
  ) {
    super(code);
  }
}

interface Pending {
  message: object;
  sentAt: number;
  settle(reply: Reply): void;
}

const pending = new Map<string, Pending>();

function transmit(request: Pending): void {
  request.sentAt = performance.now();
  write(request.message);
}

function request(fields: object): Promise<Reply> {
  const id = randomHex(8);
  return new Promise((resolve, reject) => {
    const settle = (reply: Reply) =>
      reply.type === "refused" ? reject(new Refused(reply.code)) : resolve(reply);
    const entry = { message: { id, ...fields }, sentAt: 0, settle };
    pending.set(id, entry);
    transmit(entry);
  });
}

/** Resolves to the stream's id once the command is stored. */
export async function send(stream: string | null, command: Command): Promise<string> {
  return ((await request({ type: "do", stream, command })) as { stream: string }).stream;
}

export async function ask<T>(stream: string, question: Command): Promise<T> {
  return ((await request({ type: "ask", stream, question })) as { answer: T }).answer;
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
