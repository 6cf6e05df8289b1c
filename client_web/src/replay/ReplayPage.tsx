import { useEffect, useState } from "preact/hooks";
import { GameCheckButton } from "../check/game/GameCheckButton";
import { boardOf, gameNamed } from "../games";
import type { ReviewModule, Story } from "../games/game";
import { shareableUrl } from "../net/links";
import { refusalText } from "../net/refusals";
import type { RoomView, Seat } from "../net/wire";
import { t as roomWords } from "../room/texts";
import { useRoom } from "../room/useRoom";
import { navigate } from "../router";
import { Button } from "../ui/controls/Button";
import { Dialog } from "../ui/controls/Dialog";
import { DownloadButton } from "../ui/controls/DownloadButton";
import { useTimeout } from "../ui/hooks/useTimeout";
import { Icon } from "../ui/Icon";
import { Placeholder } from "../ui/page/Placeholder";
import { useTitle } from "../ui/page/useTitle";
import { Share } from "../ui/share/Share";
import { t } from "./texts";
import { useFetched } from "./useFetched";
import { usePositions } from "./usePositions";
import { useRuling } from "./useRuling";
import { Viewer } from "./Viewer";

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_MS = 400;

export function ReplayPage({ id }: { id: string }) {
  const { view, you, refusal } = useRoom(id.startsWith("r-") ? id : undefined);
  const waiting = view?.phase === "waiting";
  useEffect(() => {
    if (waiting) navigate(`/r/${id}`, true);
  }, [id, waiting]);
  if (!id.startsWith("r-")) return <Placeholder refusal="not_found" />;
  if (!view || !you || waiting) return <Placeholder refusal={refusal} />;
  return <Replay room={view} own={you.seat} />;
}

/** The game's review; or a text while it loads, or on why it is missing; or undefined if it has none. */
function useStory(room: RoomView): Story | string | undefined {
  const { loadReview, whyNoReview } = boardOf(room);
  const [over, whyNone] = [room.phase === "over" && room.history.length > 0, whyNoReview?.(room)];
  const load = over && !whyNone ? loadReview : undefined;
  // The fragment is never sent. It asks again if an import replaces the game under an open page.
  const { answer, refusal } = useFetched<"GET /api/rooms/{id}/review">(
    load ? `/api/rooms/${room.id}/review?#${room.history.at(-1)?.at}` : null,
  );
  const [module, setModule] = useState<ReviewModule | "unreachable" | null>(null);
  useEffect(() => void load?.().then(setModule, () => setModule("unreachable")), [load]);
  if (!load) return over ? whyNone : undefined;
  if (module === "unreachable" || refusal) return refusalText(refusal ?? "unreachable");
  return module && answer ? module.storyOf(room, answer) : t.reviewing;
}

function stepInAddress(): number {
  return Math.max(
    0,
    Number.parseInt(new URLSearchParams(location.search).get("step") ?? "", 10) || 0,
  );
}

function Replay({ room, own }: { room: RoomView; own: Seat | null }) {
  const { positions, refusal } = usePositions(room);
  const story = useStory(room);
  const ruling = useRuling(room);
  const [step, setStep] = useState(stepInAddress);
  const [sharing, share] = useState(false);
  const { words, notation } = gameNamed(room.rules.game);
  const { id, origin } = room;
  const link = `/replay/${id}${step ? `?step=${step}` : ""}`;
  useTitle(`${t.replay}: ${room.seats.map(({ name }) => name).join(" – ")}`);
  useTimeout(ADDRESS_MS, step, () => history.replaceState(null, "", link));
  if (refusal || !positions.length) return <Placeholder refusal={refusal} />;

  const live = room.phase === "playing";
  const head = (
    <>
      <a href={origin && !live ? `/t/${origin.tournament}` : `/r/${id}`}>
        <Icon name="back" />
        <h1>
          {t.replay} · {origin?.title ?? words.name}
        </h1>
      </a>
      {live && (
        <a class="button primary to-live" href={`/r/${id}`}>
          <i class="live-dot" /> {t.toLive}
        </a>
      )}
    </>
  );
  return (
    <Viewer {...{ room, positions, story, own, head, ruling }} initialStep={step} onStep={setStep}>
      <Button look="small" onClick={() => share(true)}>
        <Icon name="link" /> {t.share}
      </Button>
      {notation && room.phase === "over" && (
        <DownloadButton path={`/api/rooms/${id}/game.${notation.ending}`}>
          {t.download(notation.name)}
        </DownloadButton>
      )}
      <GameCheckButton room={room} chance={room.chance} rolls={boardOf(room).rolls?.(room) ?? []} />
      {room.shared && <small>{roomWords.sharedDevice}</small>}
      {sharing && (
        <Dialog title={t.shareTitle} onClose={() => share(false)}>
          <Share link={shareableUrl(link)} />
        </Dialog>
      )}
    </Viewer>
  );
}
