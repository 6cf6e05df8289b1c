"""A stand-in for speech synthesis, which speaks until a test ends its sentence."""

_SYNTHESIS = """
window.voices = [];
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const synthesis = {
  queue: [],
  getVoices: () => voices,
  speak(utterance) {
    this.queue.push(utterance);
    said.push(`${utterance.voice.name}: ${utterance.text}`.replace(/\\s/g, " "));
  },
  cancel() {
    for (const each of this.queue.splice(0)) each.onerror({ error: "interrupted" });
  },
};
Object.defineProperty(window, "speechSynthesis", { value: synthesis });
"""


async def stand_in(page):
    """For `visit(before=…)`. It has no voices until `install` gives it some."""
    await page.add_init_script(_SYNTHESIS)


async def install(page, *voices):
    """Each voice is a name, a language and whether it works offline."""
    listed = [{"name": name, "lang": lang, "localService": local} for name, lang, local in voices]
    await page.evaluate("(all) => { voices = all; speechSynthesis.onvoiceschanged?.() }", listed)


async def being_said(page, count):
    """Waits for the page's `count`-th sentence, which must be the only one queued."""
    await page.wait_for_function("(count) => said.length >= count", arg=count)
    said, queued = await page.evaluate("[said, speechSynthesis.queue.length]")
    assert (len(said), queued) == (count, 1), said
    return said[-1]


async def finish(page, event="onend"):
    await page.evaluate("(event) => speechSynthesis.queue.shift()[event]({})", event)
