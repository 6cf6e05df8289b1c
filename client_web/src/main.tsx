import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./App";
import { connect } from "./net/connection";

connect();
render(<App />, document.body);
