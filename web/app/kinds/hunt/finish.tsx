import { useEffect, useRef } from "preact/hooks";
import { messageIn } from "../../../api/words-making.ts";
import { counted } from "../../shared/format.ts";
import { range } from "../../shared/numbers.ts";
import type { Played } from "../../words/play/played-game.tsx";
import { hueOfFind } from "./hunt-grid.tsx";
import type { Hunt } from "./use-hunt.ts";

/** Where more of the tiles than this are left over, they are filler and not a message. */
const MOST_MESSAGE_SHARE = 1 / 3;
const CONFETTI = 36;

export interface Message {
  caption: string;
  text: string;
  tiles: number[];
}

/** The one that the maker hid, or else the letters left over if they could be one. */
export function messageOf({ model, game }: Played): Message | undefined {
  const { message } = model.item.work.value;
  const covered = new Set(game.hits.flatMap(({ tiles }) => tiles));
  const spare = game.tiles.flatMap((tile, at) => (tile && !covered.has(at) ? at : []));
  if (message) {
    const count = message.blanks.split("_").length - 1;
    const tiles = range(0, count).flatMap((letter) => spare[letter * message.step] ?? []);
    return { caption: "The hidden message", text: messageIn(message, game.spareLetters), tiles };
  }
  if (game.spareLetters.length === 0 || spare.length > MOST_MESSAGE_SHARE * game.tiles.length)
    return undefined;
  return { caption: "The letters left over", text: game.spareLetters.join(""), tiles: spare };
}

export function Finish({ hunt, message }: { hunt: Hunt; message: Message | undefined }) {
  const { wordCount, hintCount, verdict } = hunt;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={box} class="finish">
      <p class="headline">Well done!</p>
      <p>
        {counted(wordCount, "word")} found, with{" "}
        {hintCount > 0 ? counted(hintCount, "hint") : "no hints"}.
      </p>
      {message && (
        <p class="message">
          <span class="soft">{message.caption}</span> <bdi>{message.text}</bdi>
        </p>
      )}
      {verdict === "finds" && (
        <div class="confetti" aria-hidden="true">
          {range(0, CONFETTI).map((piece) => (
            <i
              key={piece}
              class={hueOfFind(piece)}
              style={{ "--across": piece / CONFETTI, "--late": ((piece * 7) % 11) / 11 }}
            />
          ))}
        </div>
      )}
    </div>
  );
}
