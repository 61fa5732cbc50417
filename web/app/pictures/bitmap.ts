import { useEffect, useState } from "preact/hooks";
import { pictureFormatOf } from "../../picture/format.ts";
import type { Runtime } from "../shared/runtime.ts";
import { type Picture, transcriptOf } from "./work.ts";

async function bitmapOf(runtime: Runtime, picture: Picture, signal: AbortSignal) {
  const { file } = picture;
  if (pictureFormatOf(file) !== "pdf") return createImageBitmap(new Blob([file.bytes.slice()]));
  const { renderPage } = await import("../../picture/pictures.part.ts");
  return renderPage(await runtime.host(), file, transcriptOf(picture)?.page ?? 1, signal);
}

/** The picture, in the pixels of its transcript, once it has been decoded. */
export function useBitmap(runtime: Runtime, picture: Picture | undefined) {
  const [bitmap, setBitmap] = useState<ImageBitmap>();
  const page = transcriptOf(picture)?.page;
  useEffect(() => {
    if (!picture || !page) return undefined;
    const stopper = new AbortController();
    const { signal } = stopper;
    runtime.attempt(() =>
      bitmapOf(runtime, picture, signal).then(
        (decoded) => (signal.aborted ? decoded.close() : setBitmap(decoded)),
        (error) => (signal.aborted ? undefined : Promise.reject(error)),
      ),
    );
    return () => {
      stopper.abort();
      setBitmap(undefined);
    };
  }, [picture?.file.bytes, page]);
  useEffect(() => () => bitmap?.close(), [bitmap]);
  return bitmap;
}
