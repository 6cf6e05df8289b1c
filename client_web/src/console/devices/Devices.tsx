import { useState } from "preact/hooks";
import { gameId, gameOf } from "../../games";
import type { DeviceView, TournamentView } from "../../net/wire";
import { existingCups } from "../../tournament/model/cups";
import type { MatchIds } from "../../tournament/model/matches";
import { allMatches } from "../../tournament/model/matches";
import { extraPairName, pairName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { devicesFor, isOnDevices } from "../../tournament/model/venue";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { GamesField } from "./GamesField";
import { t } from "./texts";

interface Props {
  tournament: TournamentView;
  onAdd(): void;
  onPick(match: MatchIds): void;
}

/** What is going on at a device. */
function stateOf(tournament: TournamentView, { table, games, online, revoked }: DeviceView) {
  const call = allMatches(tournament.cups).find(({ match }) => match.device?.table === table);
  const extra = tournament.playing_on.games.find(({ device }) => device?.table === table);
  const pair = call
    ? pairName(tournament, call.cup, call.match)
    : extra && extraPairName(tournament, extra);
  const busy = call ? (call.match.status === "called" ? t.called : t.playing) : terms.extraGame;
  const idle = games.length ? t.free : t.spare;
  const state = revoked ? t.revoked : online ? (pair ? busy : idle) : t.offline;
  return { call, pair, state };
}

/** The shared devices, each with its pair, and the games that still need one. */
export function Devices({ tournament, onAdd, onPick }: Props) {
  const [opened, open] = useState<number | null>(null);
  const lacking = existingCups(tournament).filter(
    (cup) =>
      cup.status !== "finished" &&
      isOnDevices(tournament, cup) &&
      !devicesFor(tournament, gameId(cup.rules)).length,
  );
  const shown = tournament.devices
    .map((device) => ({ device, ...stateOf(tournament, device) }))
    .filter(({ device, call }) => call || !device.revoked);
  const chosen = shown.find(({ device }) => device.table === opened);
  const isOver = existingCups(tournament).every(({ status }) => status === "finished");
  const games = [...new Set(lacking.map(({ rules }) => gameOf(rules).words.name))];
  return (
    <>
      {games.length > 0 && (
        <div class="notice row spread">
          <strong>{t.needed(games.join(", "))}</strong>
          <Button look="primary" onClick={onAdd}>
            {t.add}
          </Button>
        </div>
      )}
      {shown.length > 0 && (
        <section class="tables devices" aria-label={t.title}>
          {shown.map(({ device: { table, online }, pair, state }) => (
            <button
              key={table}
              type="button"
              class={`card ${online ? "" : "offline"}`}
              onClick={() => open(table)}
            >
              <span class="row tight spread">
                <strong>{terms.table(table)}</strong> <small>{state}</small>
              </span>
              <span>{pair}</span>
            </button>
          ))}
        </section>
      )}
      {isOver && shown.length > 0 && (
        <div>
          <ConfirmButton
            stream={tournament.id}
            action={t.revokeAll}
            look="small"
            command={shown.map(({ device: { table } }) => ({ type: "revoke_device", table }))}
          >
            <p>{t.revokeAllHint}</p>
          </ConfirmButton>
        </div>
      )}
      {chosen && (
        <DeviceDialog
          {...chosen}
          tournament={tournament}
          onPick={onPick}
          onClose={() => open(null)}
        />
      )}
    </>
  );
}

type DialogProps = Omit<Props, "onAdd"> &
  ReturnType<typeof stateOf> & { device: DeviceView; onClose(): void };

function DeviceDialog({ tournament, device, call, pair, state, onPick, onClose }: DialogProps) {
  const [run] = useCommand(tournament.id);
  const { table, games, revoked } = device;
  return (
    <Dialog title={terms.table(table)} onClose={onClose}>
      <p>{[state, pair].filter(Boolean).join(": ")}</p>
      {!revoked && (
        <GamesField
          tournament={tournament}
          games={games}
          onChange={(games) => run({ type: "set_up_device", table, games })}
        />
      )}
      <div class="row">
        {call && (
          <Button
            onClick={() => {
              onClose();
              onPick({ cup: call.cup.id, match: call.match.id });
            }}
          >
            {t.openMatch}
          </Button>
        )}
        {!revoked && (
          <ConfirmButton
            stream={tournament.id}
            action={t.revoke}
            subject={terms.table(table)}
            command={{ type: "revoke_device", table }}
            onDone={onClose}
          >
            <p>{t.revokeHint}</p>
          </ConfirmButton>
        )}
      </div>
    </Dialog>
  );
}
