/**
 * Dice and lots from a seed, as docs/programmer/fairness.md defines them. A library hashes,
 * because `crypto.subtle` is missing on a plain-HTTP address.
 */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Lot } from "../../net/wire";

const RANGE = 1n << 256n;

export function isSeed(seed: string): boolean {
  return /^[0-9a-f]{64}$/.test(seed);
}

export function commitmentOf(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** A number below `bound`, by rejection sampling, so that no value is likelier than another. */
function reduced(key: Uint8Array, message: Uint8Array, bound: bigint): number {
  const digest = hmac(sha256, key, message);
  const value = BigInt(`0x${bytesToHex(digest)}`);
  return value < RANGE - (RANGE % bound) ? Number(value % bound) : reduced(key, digest, bound);
}

export function randomBelow(seed: string, salt: string, counter: number, bound: number): number {
  return reduced(hexToBytes(seed), utf8ToBytes(`${salt}|${counter}`), BigInt(bound));
}

export function shuffled(seed: string, salt: string, among: number[]): number[] {
  const hat = [...among];
  return among.flatMap((_, counter) => hat.splice(randomBelow(seed, salt, counter, hat.length), 1));
}

/**
 * A lot's candidates before the shuffle, ascending: any other order would let the server choose who
 * comes out.
 */
export function inHat({ order }: Lot): number[] {
  return [...new Set(order)].sort((a, b) => a - b);
}

/** For each seat, its player in order of arrival. One value picks among all orders, sorted. */
export function seatingByLot(seed: string, salt: string, players: number): number[] {
  const hat = [...Array(players).keys()];
  let orders = hat.reduce((product, n) => product * (n + 1), 1);
  const drawn = randomBelow(seed, salt, 0, orders);
  return [...hat].flatMap(() => {
    orders /= hat.length;
    return hat.splice(Math.floor(drawn / orders) % hat.length, 1);
  });
}
