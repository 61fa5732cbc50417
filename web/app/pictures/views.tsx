// The picture with its words ringed, and the pieces of it that stand beside what was read.
import { useEffect, useRef } from "preact/hooks";
import type { TracedHit } from "../../api/words-types.ts";
import type { Patch, ReadTile } from "../../picture/types.ts";
import { ON_PAPER } from "../words/picture/palettes.ts";
import { centreOf, matrixOf, sizeOf, uprightView } from "./patches.ts";

const MAX_CANVAS_SIDE = 2000;
const PIECE_HEIGHT = 96;
const RING_HUES = ON_PAPER.hues.slice(1);

/** In sizes of a tile. */
const RING_WIDTH = 0.84;

interface CanvasProps {
  bitmap: ImageBitmap | undefined;
  width: number;
  height: number;
  /** From the picture to the canvas. */
  matrix: DOMMatrix;
}

function Canvas({ bitmap, width, height, matrix }: CanvasProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || !bitmap?.width) return;
    context.reset();
    context.imageSmoothingQuality = "high";
    context.setTransform(matrix);
    context.drawImage(bitmap, 0, 0);
  }, [bitmap, String(matrix)]);
  return <canvas ref={canvas} width={Math.round(width)} height={Math.round(height)} />;
}

interface PieceProps {
  bitmap: ImageBitmap | undefined;
  patch: Patch;
  /** What is shown round it, in heights of the patch. */
  margin: number;
}

export function Piece({ bitmap, patch, margin }: PieceProps) {
  const size = sizeOf(patch);
  const height = PIECE_HEIGHT / (1 + 2 * margin);
  const width = (height * size.width) / size.height;
  const matrix = new DOMMatrix()
    .translate(margin * height, margin * height)
    .scale(width, height)
    .multiply(matrixOf(patch).inverse());
  return (
    <span class="piece" aria-hidden="true">
      <Canvas
        bitmap={bitmap}
        width={width + 2 * margin * height}
        height={PIECE_HEIGHT}
        matrix={matrix}
      />
    </span>
  );
}

function Ring({ tiles, hue, isChosen }: { tiles: ReadTile[]; hue: string; isChosen: boolean }) {
  const [first, last] = [tiles[0], tiles.at(-1)];
  if (!first || !last) return null;
  const [from, to] = [centreOf(first.patch), centreOf(last.patch)];
  const width = RING_WIDTH * Math.min(...Object.values(sizeOf(first.patch)));
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <rect
      class={isChosen ? "ring chosen" : "ring"}
      transform={`translate(${from.x} ${from.y}) rotate(${angle})`}
      x={-width / 2}
      y={-width / 2}
      width={Math.hypot(to.x - from.x, to.y - from.y) + width}
      height={width}
      rx={width / 2}
      fill={hue}
      stroke={hue}
    />
  );
}

interface RingedProps {
  bitmap: ImageBitmap;
  tiles: ReadTile[];
  hits: TracedHit[];
  chosenHit: TracedHit | undefined;
  chosenTile: number | undefined;
  label: string;
  onChoose(tile: number): void;
}

export function RingedPicture(props: RingedProps) {
  const { bitmap, tiles, hits, chosenHit, chosenTile } = props;
  const { width, height, matrix } = uprightView(bitmap, (tiles[0] as ReadTile).patch);
  const scale = Math.min(1, MAX_CANVAS_SIDE / Math.max(width, height));
  const onCanvas = new DOMMatrix().scale(scale).multiply(matrix);
  const stateOf = ({ isDoubtful, misreading }: ReadTile, at: number) =>
    at === chosenTile ? "chosen" : isDoubtful ? "doubtful" : misreading && "mended";
  return (
    <div class="ringed" style={{ "--shape": width / height }}>
      <Canvas bitmap={bitmap} width={width * scale} height={height * scale} matrix={onCanvas} />
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={props.label}>
        <g transform={String(matrix)}>
          {hits.map((hit, at) => (
            <Ring
              key={at}
              tiles={hit.tiles.flatMap((tile) => tiles[tile] ?? [])}
              hue={RING_HUES[at % RING_HUES.length] as string}
              isChosen={hit === chosenHit}
            />
          ))}
          {tiles.map((tile, at) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: The column and row beside the picture do the same.
            <rect
              key={at}
              class={`spot ${stateOf(tile, at) || ""}`}
              transform={String(matrixOf(tile.patch))}
              width={1}
              height={1}
              onClick={() => props.onChoose(at)}
            />
          ))}
        </g>
      </svg>
    </div>
  );
}
