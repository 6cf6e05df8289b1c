import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Fit } from "../display/Fit";
import { shareable, status, typedAddress } from "../net/connection";
import type { Tournament } from "../net/protocol";
import { useStream } from "../net/streams";
import { useTitle } from "../router";
import { t as words } from "../tournament/texts";
import { cupName, spacedCode } from "../tournament/wording";
import { Absent } from "../ui/Absent";
import { useAwake } from "../ui/awake";
import { Qr } from "../ui/Qr";
import { useHeld } from "../ui/timing";
import { CallStrip, callsOf, useStripTurn } from "./Calls";
import { Ceremony } from "./Ceremony";
import { useDraws } from "./draws";
import { inSuspense, liveRooms, Scout, type Tensions } from "./Live";
import { callColumns, type Size, STRIP_HEIGHT, scenesOf, useRotation } from "./scenes";
import { t } from "./texts";

const LONG_NOTICE = 120;

export function Hall({ id }: { id: string }) {
  const { view, refusal } = useHeld(useStream<Tournament>(id), inSuspense.value);
  useTitle(view?.name);
  useAwake(true);
  return view ? <Screen tournament={view} /> : <Absent refusal={refusal} />;
}

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 38, height: 25 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      setSize({ width: element.clientWidth / em, height: element.clientHeight / em });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

function Screen({ tournament }: { tournament: Tournament }) {
  const [stage, size] = useSize();
  const [tensions] = useState<Tensions>(() => new Map());
  const [draw, endDraw] = useDraws(tournament);
  const scene = useRotation(scenesOf(tournament, size, tensions), draw !== undefined);
  const kind = draw ? "ceremony" : scene?.kind;
  const calls = callsOf(tournament);
  const strip = calls.length > 0 && kind !== "calls" && kind !== "ceremony";
  const turn = useStripTurn(strip);
  const height = size.height - (strip ? STRIP_HEIGHT : 0);
  return (
    <main class="hall" data-scene={kind}>
      <Masthead
        tournament={tournament}
        title={draw ? `${cupName(draw.cup)} · ${t[draw.kind]}` : (scene?.title ?? "")}
        page={draw ? "" : scene?.page}
      />
      <Notices tournament={tournament} />
      <div ref={stage} class="hall-stage" style={{ "--height": height, "--width": size.width }}>
        <section key={draw?.line ?? scene?.key} class="hall-scene">
          {draw ? <Ceremony tournament={tournament} draw={draw} onEnd={endDraw} /> : scene?.body}
        </section>
        {strip && (
          <CallStrip
            tournament={tournament}
            calls={calls}
            columns={callColumns(size)}
            turn={turn}
          />
        )}
      </div>
      {liveRooms(tournament).map((room) => (
        <Scout key={room} id={room} tensions={tensions} />
      ))}
    </main>
  );
}

function Masthead(props: { tournament: Tournament; title: string; page?: string }) {
  const { id, name, code } = props.tournament;
  return (
    <header class="hall-masthead">
      <div>
        <Fit text={name} />
        <h1>
          <Fit text={props.title} />
        </h1>
      </div>
      <p class="hall-link" role="status">
        {status.value !== "online" && t.offline}
      </p>
      {props.page && <p class="hall-page">{props.page}</p>}
      <p class="hall-join">
        <small>{typedAddress()}</small>
        <b>{spacedCode(code)}</b>
      </p>
      <Qr text={shareable(`/t/${id}`)} />
    </header>
  );
}

function Notices({ tournament: { announcement, cups } }: { tournament: Tournament }) {
  const resting = cups.filter(({ on_break }) => on_break).map(cupName);
  const which = resting.length < cups.length ? `: ${resting.join(", ")}` : "";
  const rest = resting.length ? words.onBreak + which : "";
  if (!announcement && !rest) return null;
  const long = announcement.length + rest.length > LONG_NOTICE;
  return (
    <div class={`hall-notices ${long ? "long" : ""}`} role="status">
      {rest && <Fit class="hall-break" text={rest} />}
      {announcement && <Fit class="hall-announcement" text={announcement} />}
    </div>
  );
}
