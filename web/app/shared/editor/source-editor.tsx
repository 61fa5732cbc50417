import { lazyView } from "../lazy-view.tsx";

export const SourceEditor = lazyView(async () => (await import("./editor.part.tsx")).SourceEditor);
