import { render } from "preact";
import { App } from "./app.tsx";
import { installOffline } from "./offline.ts";
import { Parlour } from "./parlour.ts";

const parlour = new Parlour();
parlour.followAddress();
addEventListener("hashchange", () => parlour.followAddress());
render(<App parlour={parlour} />, document.body);
installOffline(() => parlour.announceRelease());
