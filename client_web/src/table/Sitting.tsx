import { useEffect, useState } from "preact/hooks";
import { boardOf, gameNamed } from "../games";
import type { TournamentView } from "../net/wire";
import { AskingButton } from "../room/shared/AskingButton";
import { SharedRoom } from "../room/shared/SharedRoom";
import { t as words } from "../room/texts";
import { useRoom } from "../room/useRoom";
import { Banner } from "../tournament/Banner";
import { PlayedAgainNotice } from "../tournament/calls/PlayedAgainNotice";
import { roundName } from "../tournament/model/roundName";
import { terms } from "../tournament/model/terms";
import { noteText } from "../tournament/record/noteText";
import { play } from "../ui/browser/sound";
import { Button } from "../ui/controls/Button";
import { useOnIncrease } from "../ui/hooks/useOnIncrease";
import { useTimeout } from "../ui/hooks/useTimeout";
import { toast } from "../ui/messages/toasts";
import { common } from "../ui/texts";
import { whyGone } from "./calls";
import { Frame } from "./Frame";
import { t } from "./texts";

/** Long enough for a child to read two sentences. */
const READING_MS = 10_000;

interface Props {
  /** The room's. */
  id: string;
  tournament: TournamentView;
  table: number;
  /** Whether the tournament has moved on from this game. */
  gone: boolean;
  onDone(): void;
}

function Countdown({ onEnd }: { onEnd(): void }) {
  useTimeout(READING_MS, 0, onEnd);
  return null;
}

/** One pair's time at a table: their call, their game, and how it ended. */
export function Sitting({ id, tournament, table, gone, onDone }: Props) {
  const { view: room, you, online, refusal } = useRoom(id);
  const [resultShown, setResultShown] = useState(false);
  useEffect(() => play("call"), []);
  const next = (
    <Button look="primary" disabled={!gone} onClick={onDone}>
      {t.next}
    </Button>
  );
  const pair = room?.seats.map(({ name }) => name).join(" – ");

  const cup = tournament.cups[room?.origin?.cup ?? -1];
  const match = cup?.matches[room?.origin?.match ?? -1];
  useOnIncrease(tournament.record.length, (from) => {
    // Such as added time, or a move taken back. A ruling that ends the game has a screen of its own.
    for (const note of gone ? [] : tournament.record.slice(from)) {
      if (note.cup === cup?.id && note.match === match?.id) toast(noteText(tournament, note));
    }
  });
  // After a lost connection the tournament may tell of the result before the room does.
  const ended = room?.outcome || match?.games.some((game) => game.room === id);
  const goesOn = !gone && you?.seats.length;
  if (!room || !you || room.phase === "cancelled" || !(ended || goesOn)) {
    return (
      <Frame title={tournament.name}>
        <h1 class="table-number">{terms.table(table)}</h1>
        <h2>{pair}</h2>
        <p class="table-news" role="status">
          {gone && room ? whyGone(tournament, table, room) : common.loading}
        </p>
        {gone && next}
        {/* A room that opened too late for the server to wait is asked for again. */}
        {(gone || refusal) && <Countdown onEnd={onDone} />}
      </Frame>
    );
  }

  const extra = tournament.playing_on.games.find((each) => each.room === id);
  const head = (
    <>
      <h1>{terms.table(table)}</h1>
      {extra && (
        <AskingButton
          stream={tournament.id}
          command={{ type: "end_extra_game", number: extra.number }}
          action={t.endExtra}
          question={t.endExtraTitle}
          hint={words.nobodyLoses}
        />
      )}
    </>
  );
  const welcome = (
    <>
      <p class="table-number" aria-hidden="true">
        {terms.table(table)}
      </p>
      <p class="table-pair">{pair}</p>
      <p class="muted">
        {gameNamed(room.rules.game).words.name} ·{" "}
        {cup && match ? roundName(cup, match.round) : terms.extraGame}
      </p>
      {cup && match && <PlayedAgainNotice {...{ tournament, cup, match }} />}
      {room.favoured !== null && <p class="notice">{boardOf(room).decider?.()}</p>}
    </>
  );
  return (
    <>
      <SharedRoom
        latest={room}
        {...{ you, online, cup, head, welcome }}
        banner={<Banner tournament={tournament} />}
        afterwards={next}
        onResult={() => setResultShown(true)}
      />
      {gone && resultShown && <Countdown onEnd={onDone} />}
    </>
  );
}
