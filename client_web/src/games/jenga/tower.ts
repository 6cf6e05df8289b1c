/** The parts of a tower that the wire has no name for. */
import type { JengaFelt, JengaView } from "../../net/wire";

/** A block's number, its centre in tenths of a millimetre, and its quaternion times 10000. */
export type Pose = JengaView["poses"][number];

/** A block's position in the tower: its level from the bottom, and one of three slots. */
export type Spot = Pick<JengaFelt, "level" | "slot">;

export const SLOTS = [0, 1, 2] as const;
