/** These entries as a command names them. A list of thousands would not fit in one message. */
export function asMask(ids: number[]): { entries: number[]; mask: string } {
  const digits: number[] = [0];
  for (const id of ids) digits[id >> 2] = (digits[id >> 2] ?? 0) | (1 << (id & 3));
  const hex = Array.from(digits, (digit = 0) => digit.toString(16));
  return { entries: [], mask: hex.reverse().join("") };
}
