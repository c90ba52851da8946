import "@fontsource/barlow/latin-400.css";
import "@fontsource/barlow/latin-500.css";
import "@fontsource/barlow/latin-600.css";
import "@fontsource/barlow/latin-700.css";
import "@fontsource/ibm-plex-mono/latin-400.css";
import "@fontsource/ibm-plex-mono/latin-600.css";
import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { startAudioOnGestures } from "./sound/output";

// check.js has run by now.
if (!document.getElementById("unsupported")) {
  startAudioOnGestures();
  render(<App />, document.body.appendChild(document.createElement("div")));
}
