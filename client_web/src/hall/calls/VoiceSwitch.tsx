import { useEffect, useRef, useState } from "preact/hooks";
import { texts } from "../../language";
import { status } from "../../net/connection";
import type { TournamentView } from "../../net/wire";
import type { CupMatch } from "../../tournament/model/matches";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { nextSaying, openCalls } from "./spokenCalls";
import { useVoice } from "./useVoice";

const t = texts({
  speak: ["Wywołuj głosem", "Speak the calls"],
  greeting: ["Będę wywoływać pary.", "I will call the pairs."],
  noVoice: [
    "Ta przeglądarka nie ma polskiego głosu. Dodaj go w ustawieniach mowy systemu albo użyj innej przeglądarki.",
    "This browser has no English voice. Add one in the system's speech settings, or use another browser.",
  ],
  failed: [
    "Głos nie zadziałał. Może potrzebować internetu.",
    "The voice did not work. It may need the internet.",
  ],
});

/** Speaks each call once. A browser allows that only after a tap, so a reload switches it off. */
export function VoiceSwitch(props: { tournament: TournamentView; calls: CupMatch[] }) {
  const [on, setOn] = useState(false);
  const voice = useVoice();
  const [said] = useState(() => new Set<string>());
  const saying = useRef<string[]>([]);
  const online = status.value === "online";

  useEffect(() => {
    const calls = openCalls(props.tournament, props.calls);
    const open = new Set(calls.map(({ key }) => key));
    // So a call that is still unanswered after a break is made again.
    for (const key of said) if (!open.has(key)) said.delete(key);
    if (saying.current.length && !saying.current.some((key) => open.has(key))) voice.stop();
    if (!on || !online || !voice.exists || voice.isBusy()) return;
    const unsaid = calls.filter(({ key }) => !said.has(key));
    const next = nextSaying(props.tournament, unsaid);
    saying.current = next?.keys ?? [];
    for (const key of saying.current) said.add(key);
    if (next) voice.say(next.text);
  });

  function toggle() {
    voice.stop();
    said.clear();
    saying.current = [];
    if (!on) voice.say(t.greeting); // within the tap, as iOS requires of a page's first words
    setOn(!on);
  }
  return (
    <>
      <Button look={on ? undefined : "plain"} aria-pressed={on} onClick={toggle}>
        <Icon name={on ? "sound" : "muted"} />
        {t.speak}
      </Button>
      {on && (!voice.exists || voice.failed) && (
        <p class="notice hall-voice-fault" role="alert">
          {voice.exists ? t.failed : t.noVoice}
        </p>
      )}
    </>
  );
}
