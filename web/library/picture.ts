import * as v from "valibot";
import { pictureFormatOf } from "../picture/format.ts";
import { checked, optionsOf, Signal, wholeNumber } from "./arguments.ts";
import { libraryHost } from "./host.ts";
import { namingOptions } from "./problems.ts";
import type * as Published from "./published/picture.d.ts";

const Picture = v.pipe(
  v.instance(Uint8Array, "the bytes of a picture or a PDF"),
  v.check(
    (bytes) => pictureFormatOf({ name: "", bytes }) !== undefined,
    "the bytes of a picture or a PDF",
  ),
);

const PictureOptions = optionsOf({ page: wholeNumber(1), signal: Signal }, "{ page: 2 }");

async function read(bytes: Uint8Array, options?: Published.PictureOptions) {
  checked("picture", Picture, bytes);
  const settings = checked("The options", PictureOptions, options);
  const { transcribe } = await import("../picture/pictures.part.ts");
  const games = { name: "picture", bytes };
  const { transcript, warnings } = await transcribe(await libraryHost(), { games }, settings);
  return { ...transcript, warnings };
}

export const readPicture = namingOptions(read) as typeof Published.readPicture;
