/** Recomputes rolls from a revealed seed. `crypto.subtle` is missing on a plain-HTTP address. */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const RANGE = 1n << 256n;

function below(bound: bigint, key: Uint8Array, message: Uint8Array): number {
  const digest = hmac(sha256, key, message);
  const value = BigInt(`0x${bytesToHex(digest)}`);
  return value < RANGE - (RANGE % bound) ? Number(value % bound) : below(bound, key, digest);
}

export type Verdict = "good" | "seed" | { roll: number };

export function checkRolls(seal: string, seed: string, salt: string, rolls: number[]): Verdict {
  const key = hexToBytes(seed);
  if (bytesToHex(sha256(key)) !== seal) return "seed";
  const wrong = rolls.findIndex(
    (die, n) => below(6n, key, utf8ToBytes(`${salt}|${n + 1}`)) + 1 !== die,
  );
  return wrong < 0 ? "good" : { roll: wrong + 1 };
}
