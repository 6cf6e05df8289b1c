/** Checks a game, as this page shows it, against its revealed seed. */
import { gameNamed } from "../../games";
import type { Proof, RecordStart, RoomView } from "../../net/wire";
import { commitmentFinding, type Finding, finding } from "../report/findings";
import type { Seen } from "../seeds/commitments";
import { isSeed, randomBelow, seatingByLot } from "../seeds/random";
import { t } from "../texts";

/** This device's place in the order of arrival, or -1 if the salt lacks its share there. */
function arrivalOf({ entropy, sat, movesUp }: NonNullable<Seen["own"]>, salt: string): number {
  const arrival = salt.split("|").indexOf(entropy);
  return arrival === sat || (movesUp && arrival < sat) ? arrival : -1;
}

export function checkSeed(chance: Proof, rolls: number[], seen?: Seen): Finding[] {
  const { commitment, salt } = chance;
  const seed = chance.seed ?? "";
  const words = { good: t.gameSealGood, unseen: t.gameSealUnseen };
  const findings = [commitmentFinding(seed, commitment, seen, words)];
  if (!isSeed(seed)) return findings;
  if (seen?.start && seen.start.salt !== salt) findings.push({ mark: "bad", text: t.saltSwapped });
  if (seen?.own) {
    findings.push(finding(arrivalOf(seen.own, salt) >= 0, t.ownGood, t.ownBad));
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
  const sitInOrder = room.shared && room.seats.length > 2;
  if (start.first_by === "turn" && (room.is_rematch || room.origin || sitInOrder)) {
    return [{ mark: "aside", text: (room.origin ? t.firstByPairing : t.firstByTurn)(name) }];
  }
  const seating = seatingByLot(seed, salt, room.seats.length);
  // A player knows their own seat before and after the lot, whatever the server says now.
  const [own, seat] = [seen?.own, seen?.start?.seat];
  const arrival = own?.movesUp ? arrivalOf(own, salt) : own?.sat;
  // On screen a bot or a namesake has a label after the name.
  const isNamed = (shown: string, given?: string) =>
    shown === given || shown.startsWith(`${given} (`);
  const holds =
    start.players.map(({ entropy }) => entropy).join("|") === salt &&
    start.first === seating[0] &&
    room.seats.every(({ name }, n) => isNamed(name, start.players[seating[n] ?? -1]?.name)) &&
    (!own || typeof seat !== "number" || seating[seat] === arrival);
  if (seating.length === 2) return [finding(holds, t.firstGood(name), t.firstBad)];
  return [finding(holds, t.seatsGood(room.seats.map(({ name }) => name).join(", ")), t.seatsBad)];
}
