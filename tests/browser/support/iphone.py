"""A stand-in for an iPhone, in Chromium. It keeps the conditions in WebKit's source and notes.

- `HTMLMediaElement::shouldDisableSleep`: a video holds the screen if it plays, is not looped, has
  a sound track and is not muted. A canvas stream earns no exception.
- "New video policies for iOS": such a video starts only in a tap, and then that element is free.
- `WakeLock::request`: it is granted in a tap, or to a page that has had one granted.
- Web Audio starts in a tap, is interrupted by a lock, and is muted by the silent switch unless
  `navigator.audioSession.type` is "playback". There is no vibration.
"""

_IPHONE = """(secure) => {
  const override = (object, name, get) => Object.defineProperty(object, name, { get });
  const inTap = () => ["click", "touchend", "keydown"].includes(window.event?.type);
  const refusal = () => Promise.reject(new DOMException("", "NotAllowedError"));
  const sentinels = new Set(), contexts = new Set(), freed = new WeakSet();
  let locked = false, authorised = false;

  window.iphone = {
    lowPower: false,
    tonesHeard: 0,
    staysOn: () => sentinels.size > 0 || [...document.querySelectorAll("video")].some((video) =>
      !video.paused && !video.loop && !video.muted && video.volume > 0 && video.readyState > 1
      && video.srcObject.getAudioTracks().length > 0),
    lock(value) {
      locked = value;
      if (locked) {
        for (const each of sentinels) each.release();
        for (const each of contexts) each.running = false;
        for (const video of document.querySelectorAll("video")) video.pause();
      }
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };
  override(navigator, "vendor", () => "Apple Computer, Inc.");
  override(document, "hidden", () => locked);
  delete Navigator.prototype.vibrate;

  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    if (inTap()) freed.add(this);
    return !iphone.lowPower && (this.muted || freed.has(this)) ? play.call(this) : refusal();
  };

  if (secure) navigator.wakeLock = {
    async request() {
      authorised ||= inTap();
      if (!authorised || locked) return refusal();
      const sentinel = { async release() { sentinels.delete(this) && this.onrelease?.(); } };
      sentinels.add(sentinel);
      return sentinel;
    },
  };

  navigator.audioSession = { type: "auto" };
  const { resume } = AudioContext.prototype;
  override(AudioContext.prototype, "state", function () {
    return this.running ? "running" : "suspended";
  });
  AudioContext.prototype.resume = function () {
    if (inTap()) contexts.add(this);
    this.running = contexts.has(this) && !locked;
    return resume.call(this);
  };
  OscillatorNode.prototype.stop = () => {};
  OscillatorNode.prototype.start = () => {
    if (navigator.audioSession.type === "playback") iphone.tonesHeard++;
  };
}"""


def as_iphone(secure=False):
    """For `visit(before=…)`: its silent switch is on. With `secure` it has HTTPS's wake lock."""
    return lambda page: page.add_init_script(f"({_IPHONE})({str(secure).lower()})")
