import { boardOf, botsOf } from "../../games";
import { texts } from "../../language";
import { shareableUrl } from "../../net/links";
import type { RoomView, Seat } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { Share } from "../../ui/share/Share";
import { common } from "../../ui/texts";
import { t as words } from "../texts";
import { JoinForm } from "./JoinForm";
import { ReadyForm } from "./ReadyForm";

const t = texts({
  invite: ["Wyślij wszystkim ten link", "Send this link to everybody"],
  table: ["Przy planszy", "At the board"],
  forOthers: [
    (host: string) => `Czekamy na resztę. ${host} może zacząć wcześniej.`,
    (host: string) => `Waiting for the others. ${host} can start sooner.`,
  ],
  free: [(name: string) => `Zwolnij miejsce: ${name}`, (name: string) => `Free ${name}'s seat`],
  withBots: [
    (n: number) => (n > 1 ? `Dodaj ${n} boty` : "Dodaj bota"),
    (n: number) => (n > 1 ? `Add ${n} bots` : "Add a bot"),
  ],
  asWeAre: [
    (n: number): string => (n > 2 ? "Gramy we troje" : "Gramy we dwoje"),
    (n: number) => (n > 2 ? "Just us three" : "Just us two"),
  ],
});

interface Props {
  room: RoomView;
  seat: Seat | null;
}

/** The wait for a game of three or four: who has come, and this person's next step. */
export function Gathering({ room, seat }: Props) {
  const invites = seat === room.host && Boolean(room.free_seats);
  const link = <Share link={shareableUrl(`/r/${room.id}`)} />;
  const late = room.seats.filter(({ ready, bot }) => !ready && !bot).map(({ name }) => name);
  return (
    <div class="gathering stack">
      {seat === null && room.free_seats ? (
        <JoinForm room={room} />
      ) : invites ? (
        <>
          <h2 tabIndex={-1}>{t.invite}</h2>
          {link}
        </>
      ) : seat !== null && !room.seats[seat]?.ready ? (
        <ReadyForm room={room} seat={seat} />
      ) : (
        <h2 tabIndex={-1}>
          {room.free_seats
            ? t.forOthers(room.seats[room.host ?? 0]?.name ?? "")
            : words.waitingFor(late.join(", "))}
        </h2>
      )}
      <Arrivals room={room} seat={seat} />
      {invites && <StartEarly room={room} />}
    </div>
  );
}

function Arrivals({ room, seat: own }: Props) {
  const [run, busy] = useCommand(room.id);
  const { Token } = boardOf(room);
  return (
    <ul class="arrivals" aria-label={t.table}>
      {[...room.seats.entries()].map(([seat, { name, ready, bot }]) => (
        <li key={seat}>
          {bot ? <Icon name="bot" /> : <Token room={room} seat={seat} />}
          <span>
            {name}
            {seat === own && ` (${common.you})`}
            <span class="unseen">: {ready || bot ? words.ready : words.notReady}</span>
          </span>
          {ready && <Icon name="check" />}
          {own === room.host && seat !== own && !ready && !bot && (
            <Button
              look="plain"
              aria-label={t.free(name)}
              disabled={busy}
              onClick={() => run({ type: "free_seat", seat })}
            >
              <Icon name="close" />
            </Button>
          )}
        </li>
      ))}
      {Array.from({ length: room.free_seats ?? 0 }, (_, n) => (
        <li key={`free ${n}`} class="free">
          {words.emptySeat}
        </li>
      ))}
    </ul>
  );
}

/** The host's ways to wait no longer. The bots are the weakest, as children are playing. */
function StartEarly({ room }: { room: RoomView }) {
  const [run, busy] = useCommand(room.id);
  const [level] = Object.keys(botsOf(room.rules));
  return (
    <div class="row tight">
      <Button disabled={busy} onClick={() => run({ type: "start_early", level })}>
        {t.withBots(room.free_seats ?? 0)}
      </Button>
      {room.seats.length > 1 && (
        <Button disabled={busy} onClick={() => run({ type: "start_early" })}>
          {t.asWeAre(room.seats.length)}
        </Button>
      )}
    </div>
  );
}
