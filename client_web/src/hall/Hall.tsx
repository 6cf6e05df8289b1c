import { useState } from "preact/hooks";
import type { Tournament } from "../net/protocol";
import { useStream } from "../net/streams";
import { useTitle } from "../router";
import { cupName } from "../tournament/wording";
import { Absent } from "../ui/Absent";
import { useAwake } from "../ui/awake";
import { useGrowth } from "../ui/motion";
import { useHeld } from "../ui/timing";
import { CallStrip, callsOf, needsDirections, useStripTurn } from "./Calls";
import { Ceremony } from "./Ceremony";
import { useDraws } from "./draws";
import { inSuspense } from "./Live";
import { Masthead } from "./Masthead";
import { Notices } from "./Notices";
import { Remote } from "./Remote";
import { useRotation } from "./rotation";
import { scenesOf } from "./scenes";
import { liveRooms, Scout, type Tensions } from "./scouting";
import { aboveStrip, useSize } from "./size";
import { t } from "./texts";

export function Hall({ id }: { id: string }) {
  const { view, refusal } = useHeld(useStream<Tournament>(id), inSuspense.value);
  useTitle(view?.name);
  useAwake(true);
  return view ? <Screen tournament={view} /> : <Absent refusal={refusal} />;
}

function Screen({ tournament }: { tournament: Tournament }) {
  const [stage, size] = useSize();
  const [tensions] = useState<Tensions>(() => new Map());
  const [draw, endDraw] = useDraws(tournament);
  const [paused, setPaused] = useState(false);
  // A screen that somebody left paused must not make the hall miss a draw.
  useGrowth(draw ? 1 : 0, () => setPaused(false));
  const scenes = scenesOf(tournament, size, tensions);
  const [scene, step] = useRotation(scenes, { paused, drawing: draw !== undefined });
  const kind = draw ? "ceremony" : scene?.kind;
  // The calls of a cup that is being drawn would give its pairs away.
  const calls = callsOf(tournament).filter(
    (call) => needsDirections(call) && call.cup.id !== draw?.cup.id,
  );
  const strip = calls.length > 0 && kind !== "calls";
  const turn = useStripTurn(strip && !paused);
  const { width, height } = strip ? aboveStrip(size) : size;
  return (
    <main class={`hall ${paused ? "paused" : ""}`} data-scene={kind}>
      <Masthead
        tournament={tournament}
        title={draw ? `${cupName(draw.cup)} · ${t[draw.kind]}` : (scene?.title ?? "")}
        page={draw ? "" : scene?.page}
        paused={paused}
      />
      <Notices tournament={tournament} />
      <div ref={stage} class="hall-stage" style={{ "--height": height, "--width": width }}>
        <section key={draw?.line ?? scene?.key} class="hall-scene">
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
        {strip && <CallStrip tournament={tournament} calls={calls} width={width} turn={turn} />}
      </div>
      <Remote paused={paused} onPause={setPaused} onStep={draw ? endDraw : step} />
      {liveRooms(tournament.cups).map((room) => (
        <Scout key={room} id={room} tensions={tensions} />
      ))}
    </main>
  );
}
