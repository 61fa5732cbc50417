import { render } from "preact";
import { keepFocus } from "./shared/focus.ts";
import { App } from "./shell/app.tsx";
import { Parlour } from "./shell/parlour.ts";
import { installOffline } from "./site/offline.ts";

const parlour = new Parlour();
parlour.start().then(() => {
  render(<App parlour={parlour} />, document.body);
  keepFocus(document.body);
});
installOffline(() => {
  parlour.hasNewRelease.value = true;
});
