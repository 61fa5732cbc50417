import { render } from "preact";
import { sendDropsTo } from "./intake/drops.ts";
import { keepFocus } from "./shared/focus.ts";
import { App } from "./shell/app.tsx";
import { Parlour } from "./shell/parlour.ts";
import { installOffline } from "./site/offline.ts";
import { keepFullListOffline } from "./words/inputs/built-in-lists.ts";

const parlour = new Parlour();
parlour.start().then(() => {
  render(<App parlour={parlour} />, document.body);
  keepFocus(document.body);
  sendDropsTo((files) => parlour.intake.openFiles(files));
});
// Once a visit has gone on this long, the full list joins the offline copy too.
setTimeout(keepFullListOffline, 30_000);
installOffline(() => {
  parlour.hasNewRelease.value = true;
});
