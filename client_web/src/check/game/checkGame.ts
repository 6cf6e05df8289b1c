/** Checks a game, as this page shows it, against its revealed seed. */
import { gameNamed } from "../../games";
import type { Proof, RecordStart, RoomView } from "../../net/wire";
import { commitmentFinding, type Finding, finding } from "../report/findings";
import type { Seen } from "../seeds/commitments";
import { isSeed, randomBelow } from "../seeds/random";
import { t } from "../texts";

export function checkSeed(chance: Proof, rolls: number[], seen?: Seen): Finding[] {
  const { commitment, salt } = chance;
  const seed = chance.seed ?? "";
  const words = { good: t.gameSealGood, unseen: t.gameSealUnseen };
  const findings = [commitmentFinding(seed, commitment, seen, words)];
  if (!isSeed(seed)) return findings;
  if (seen?.start && seen.start.salt !== salt) findings.push({ mark: "bad", text: t.saltSwapped });
  if (seen?.own) {
    const added = salt.split("|")[seen.own.sat] === seen.own.entropy;
    findings.push(finding(added, t.ownGood, t.ownBad));
  }
  if (rolls.length) {
    const wrong = rolls.findIndex((die, n) => randomBelow(seed, salt, n + 1, 6) + 1 !== die);
    const expected = wrong < 0 ? 0 : randomBelow(seed, salt, wrong + 1, 6) + 1;
    const bad = t.rollBad(wrong + 1, rolls[wrong] ?? 0, expected);
    findings.push(finding(wrong < 0, t.rollsGood(rolls.length), bad));
  }
  return findings;
}

export function checkFirstMove(room: RoomView, start: RecordStart, seen?: Seen): Finding[] {
  const { seed, salt } = room.chance;
  if (seed === null || !isSeed(seed)) return [];
  const name = room.seats[0]?.name ?? "";
  if (
    start.first_by === "age" &&
    room.youngest_first &&
    gameNamed(room.rules.game).youngestStarts
  ) {
    return [{ mark: "aside", text: t.firstByAge(name) }];
  }
  if (start.first_by === "turn" && (room.is_rematch || room.origin)) {
    return [{ mark: "aside", text: (room.origin ? t.firstByPairing : t.firstByTurn)(name) }];
  }
  const first = randomBelow(seed, salt, 0, 2);
  // A player knows their own seat before and after the lot, whatever the server says now.
  const [sat, seat] = [seen?.own?.sat, seen?.start?.seat];
  const holds =
    start.players.map(({ entropy }) => entropy).join("|") === salt &&
    start.first === first &&
    start.players[first]?.name === name &&
    (sat === undefined || typeof seat !== "number" || (sat ^ first) === seat);
  return [finding(holds, t.firstGood(name), t.firstBad)];
}
