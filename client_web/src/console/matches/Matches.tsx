import { useState } from "preact/hooks";
import type { CupView, Desk, Network } from "../../net/wire";
import { UndoButton } from "../../rulings/undo/UndoButton";
import { CupPanel } from "../../tournament/cup/CupPanel";
import { CupTabs } from "../../tournament/cup/CupTabs";
import type { CupProps } from "../../tournament/model/cups";
import type { MatchIds } from "../../tournament/model/matches";
import { PublicRecord } from "../../tournament/record/PublicRecord";
import { AddDevices } from "../devices/AddDevices";
import { Devices } from "../devices/Devices";
import { ExtraGames } from "../playing_on/ExtraGames";
import { CupControls } from "./CupControls";
import { JoinPanel } from "./JoinPanel";
import { Tables } from "./Tables";

interface Props extends CupProps {
  /** The cups that this judge rules. `cup` is the one on show. */
  cups: CupView[];
  desk: Desk | null;
  network: Network | null;
  onChoose(cup: number): void;
  onPick(match: MatchIds): void;
}

/** The console's first section: the tables, one cup, the record, and how to join. */
export function Matches({ tournament, cups, cup, desk, network, onChoose, onPick }: Props) {
  const [addingDevices, addDevices] = useState(false);
  return (
    <>
      <div class="columns">
        <div class="stack main">
          <Devices tournament={tournament} onAdd={() => addDevices(true)} onPick={onPick} />
          <Tables tournament={tournament} cups={cups} shown={cup} onPick={onPick} />
          <CupTabs cups={cups} shown={cup} onChoose={onChoose} />
          <CupPanel
            tournament={tournament}
            cup={cup}
            onPick={(match) => onPick({ cup: cup.id, match: match.id })}
          >
            <CupControls key={cup.id} tournament={tournament} cup={cup} judged={cups} desk={desk} />
          </CupPanel>
          {desk && <ExtraGames tournament={tournament} desk={desk} />}
          <PublicRecord
            tournament={tournament}
            privateNotes={new Map(desk?.notes)}
            actionFor={(line) =>
              desk?.undoable.includes(line) && (
                <UndoButton tournament={tournament} target={{ type: "undo", line }} />
              )
            }
          />
        </div>
        <JoinPanel
          tournament={tournament}
          network={network}
          onAddDevices={() => addDevices(true)}
        />
      </div>
      {addingDevices && desk && (
        <AddDevices tournament={tournament} desk={desk} onClose={() => addDevices(false)} />
      )}
    </>
  );
}
