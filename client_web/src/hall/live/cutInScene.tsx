import type { TournamentView } from "../../net/wire";
import { cupName } from "../../tournament/model/names";
import type { Scene } from "../frame/scene";
import { cutIn } from "./endings";
import { CutInBoard } from "./LiveBoard";

/** The scene that interrupts the rotation for a fall, if there is one to show. */
export function cutInScene({ cups }: TournamentView, roomy: boolean): Scene | undefined {
  const before = cutIn.value;
  const cup = cups[before?.origin?.cup ?? -1];
  if (!before || !cup) return undefined;
  const body = <CutInBoard cup={cup} before={before} roomy={roomy} />;
  return { kind: "live", key: `cut-in ${before.id}`, title: cupName(cup), body };
}
