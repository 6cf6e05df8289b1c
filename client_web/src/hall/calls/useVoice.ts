/** The browser's voice for the screen's language, saying one thing at a time. */
import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "../../language";

/** Some browsers never report the end of an utterance. No call takes this long. */
const LONGEST_MS = 20_000;
const synthesis = "speechSynthesis" in window ? speechSynthesis : undefined;

/** A voice on the device comes first, as the others need the internet. */
function bestVoice(): SpeechSynthesisVoice | undefined {
  const fitting = synthesis?.getVoices().filter(({ lang }) => lang.startsWith(language.value));
  return fitting?.find(({ localService }) => localService) ?? fitting?.[0];
}

export function useVoice() {
  const [, refresh] = useState({});
  const [failed, setFailed] = useState(false);
  // Held here also because Chrome drops the events of an utterance that nothing refers to.
  const current = useRef<{ utterance: SpeechSynthesisUtterance; timer: number } | null>(null);
  const voice = bestVoice();

  function stop() {
    if (!current.current) return;
    clearTimeout(current.current.timer);
    current.current = null;
    synthesis?.cancel();
    refresh({});
  }
  function say(text: string) {
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    const end = (hasFailed: boolean) => () => {
      if (current.current?.utterance !== utterance) return;
      setFailed(hasFailed);
      stop();
    };
    Object.assign(utterance, { voice, lang: voice.lang, onend: end(false), onerror: end(true) });
    current.current = { utterance, timer: setTimeout(stop, LONGEST_MS) };
    synthesis?.speak(utterance);
  }
  // The list of voices is empty until the browser has loaded it.
  useEffect(() => {
    const changed = () => refresh({});
    if (synthesis) synthesis.onvoiceschanged = changed;
    changed();
    return stop;
  }, []);
  return { exists: voice !== undefined, failed, isBusy: () => current.current !== null, say, stop };
}
