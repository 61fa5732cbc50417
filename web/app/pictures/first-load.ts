// All that the first load knows of pictures.
import type { InputFile } from "../../api/input-types.ts";
import { pictureFormatOf } from "../../picture/format.ts";
import { lazyView } from "../shared/lazy-view.tsx";
import type { Pictures } from "./work.ts";

type Files = Partial<Record<keyof Pictures, InputFile | undefined>>;

/** Pictures wait to be read, and so give no input yet. Each file ousts any picture in its place. */
export function partedFromPictures(files: Files, former?: Pictures) {
  const [texts, pictures]: [Files, Pictures] = [{}, { ...former }];
  for (const slot of ["games", "words"] as const) {
    const file = files[slot];
    if (file) pictures[slot] = pictureFormatOf(file) && { file };
    if (file) texts[slot] = pictures[slot] ? undefined : file;
  }
  return { texts, pictures: pictures.games || pictures.words ? pictures : undefined };
}

export const PicturePanel = lazyView(
  async () => (await import("./picture-screen.part.tsx")).PicturePanel,
);
export const Readings = lazyView(async () => (await import("./picture-screen.part.tsx")).Readings);
