import "./styles/base.css";
import "./styles/controls.css";
import "./styles/top-bar.css";
import "./styles/forced-colours.css";
// Named here so that it comes before the games' styles, which refine it.
import "./room/room.css";
import { render } from "preact";
import { App } from "./App";
import { connect, lastRestore } from "./net/connection";
import { guardKeys } from "./ui/browser/keyGuard";
import { guardTaps } from "./ui/browser/tapGuard";
import { toast } from "./ui/messages/toasts";
import { common } from "./ui/texts";

connect();
guardTaps();
guardKeys();
document.querySelector("#splash")?.remove();
render(<App />, document.body);
if (lastRestore.peek().untold) {
  toast(common.restored);
  lastRestore.value = { at: lastRestore.peek().at };
}
