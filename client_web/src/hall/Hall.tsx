import { useEffect, useState } from "preact/hooks";
import { useStream } from "../net/streams";
import type { TournamentView } from "../net/wire";
import { cupName } from "../tournament/model/names";
import { useWakeLock } from "../ui/browser/wakeLock";
import { useFrozen } from "../ui/hooks/useFrozen";
import { useOnIncrease } from "../ui/hooks/useOnIncrease";
import { Placeholder } from "../ui/page/Placeholder";
import { useTitle } from "../ui/page/useTitle";
import { CallStrip, useStripPage } from "./calls/CallStrip";
import { callsOf, needsDirections } from "./calls/Calls";
import { VoiceSwitch } from "./calls/VoiceSwitch";
import { Ceremony } from "./ceremony/Ceremony";
import { useDraws } from "./ceremony/useDraws";
import { Header } from "./frame/Header";
import { Notices } from "./frame/Notices";
import { ScreenControls } from "./frame/ScreenControls";
import { aboveStrip, useSize } from "./frame/size";
import { cutInScene } from "./live/cutInScene";
import { clearCutIns, showingEnding } from "./live/endings";
import { liveRooms } from "./live/liveRooms";
import { type Tensions, TensionTracker } from "./live/tension";
import { ROOMY_HEIGHT, scenesOf } from "./rotation/scenes";
import { useRotation } from "./rotation/useRotation";
import { t } from "./texts";

/** The projector's screen: it rotates through scenes, and interrupts them for a draw. */
export function Hall({ id }: { id: string }) {
  const { view, refusal } = useFrozen(useStream<"tournament">(id), showingEnding.value);
  useTitle(view?.name);
  useWakeLock(true);
  return view ? <Screen tournament={view} /> : <Placeholder refusal={refusal} />;
}

function Screen({ tournament }: { tournament: TournamentView }) {
  const [stage, size] = useSize();
  const [tensions] = useState<Tensions>(() => new Map());
  const [draw, endDraw] = useDraws(tournament);
  const [paused, setPaused] = useState(false);
  // A screen that somebody left paused must not make the hall miss a draw.
  useOnIncrease(draw ? 1 : 0, () => setPaused(false));
  const scenes = scenesOf(tournament, size, tensions);
  const held = paused || showingEnding.value;
  const [due, step] = useRotation(scenes, { paused: held, drawing: draw !== undefined });
  const scene = cutInScene(tournament, size.height > ROOMY_HEIGHT) ?? due;
  useEffect(() => clearCutIns, []);
  const kind = draw ? "ceremony" : scene?.kind;
  // The calls of a cup that is being drawn would give its pairs away.
  const calls = callsOf(tournament).filter(
    (call) => needsDirections(call) && call.cup.id !== draw?.cup.id,
  );
  const strip = calls.length > 0 && kind !== "calls" && kind !== "names";
  const stripPage = useStripPage(strip && !paused);
  const { width, height } = strip ? aboveStrip(size) : size;
  return (
    <main class={`hall ${paused ? "paused" : ""}`} data-scene={kind}>
      <Header
        tournament={tournament}
        title={draw ? `${cupName(draw.cup)} · ${t[draw.kind]}` : (scene?.title ?? "")}
        page={draw ? "" : scene?.page}
        paused={paused}
      />
      <Notices tournament={tournament} celebrating={kind === "podium"} />
      <div ref={stage} class="hall-stage" style={{ "--height": height, "--width": width }}>
        <section key={draw ? `${draw.line} ${draw.slips.length}` : scene?.key} class="hall-scene">
          {draw ? (
            <Ceremony
              tournament={tournament}
              draw={draw}
              size={{ width, height }}
              paused={paused}
              onEnd={endDraw}
            />
          ) : (
            scene?.body
          )}
        </section>
        {strip && (
          <CallStrip tournament={tournament} calls={calls} width={width} page={stripPage} />
        )}
      </div>
      <ScreenControls paused={paused} onPause={setPaused} onStep={draw ? endDraw : step}>
        <VoiceSwitch tournament={tournament} calls={calls} />
      </ScreenControls>
      {liveRooms(tournament.cups).map((room) => (
        <TensionTracker key={room} id={room} tensions={tensions} cutsIn={!paused && !draw} />
      ))}
    </main>
  );
}
