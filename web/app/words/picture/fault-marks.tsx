import type { Fault } from "../../../api/words-rulings.ts";
import { CELL, centreOf, TILE } from "./strands.ts";

const MAX_MARKED = 300;

/** The chosen fault if it is in this game, or else all that are, as far as they have tiles. */
export function markedFaults(faults: Fault[], game: number, chosen = -1): Fault[] {
  const isHere = (fault: Fault) => fault.game === game;
  const picked = faults[chosen];
  const here = picked && isHere(picked) ? [picked] : faults.filter(isHere);
  return here.filter(({ tiles }) => tiles.length > 0).slice(0, MAX_MARKED);
}

/** Joins and rings the tiles that each faulty line points at. It lies beneath the tiles. */
export function FaultMarks({ faults, width }: { faults: Fault[]; width: number }) {
  return (
    <g class="fault-marks">
      {faults.map(({ kind, tiles }, index) => {
        const centres = tiles.map((tile) => centreOf(tile, width));
        return (
          <g key={index} class={kind === "missing" ? "is-missing" : "is-false"}>
            <polyline points={centres.map(({ x, y }) => `${x},${y}`).join(" ")} />
            {centres.map(({ x, y }, step) => (
              <circle key={step} cx={x} cy={y} r={(CELL + TILE) / 3.6} />
            ))}
          </g>
        );
      })}
    </g>
  );
}

export function FaultKey() {
  return (
    <span class="key">
      <span class="row">
        <span>
          <span class="swatch is-false" /> False or repeated
        </span>
        <span>
          <span class="swatch is-missing" /> Missing
        </span>
      </span>
    </span>
  );
}
