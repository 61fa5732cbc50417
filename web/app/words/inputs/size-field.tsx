import { useLayoutEffect, useRef } from "preact/hooks";
import type { GridSize } from "../../../api/words-types.ts";
import { VERBATIM } from "../../shared/source.ts";

export const sizeText = ({ width, height }: GridSize) => `${width}×${height}`;

/** `12x8`, or `10` for a square. */
function sizeIn(text: string): GridSize | undefined {
  const [width, height = width] = text.match(/\d+/g)?.map(Number) ?? [];
  return width && height ? { width, height } : undefined;
}

interface Props {
  size: GridSize | undefined;
  /** What an empty field means. */
  usual: string;
  /** Told of each size as it is typed, so that nothing changes later, when the field is left. */
  onChange(size: GridSize | undefined): void;
}

export function SizeField({ size, usual, onChange }: Props) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = field.current;
    const typed = sizeIn(input?.value ?? "");
    if (input && (typed?.width !== size?.width || typed?.height !== size?.height)) {
      input.value = size ? `${size.width}x${size.height}` : "";
    }
  }, [size]);
  return (
    <label class="field">
      <span>Size</span>
      <input
        ref={field}
        type="text"
        {...VERBATIM}
        placeholder={usual}
        pattern=" *[1-9]\d{0,3} *([xX×] *[1-9]\d{0,3} *)?"
        title="Width by height, such as 12x10"
        onInput={({ currentTarget: input }) =>
          input.validity.valid && onChange(sizeIn(input.value))
        }
        onChange={({ currentTarget: input }) => input.reportValidity()}
      />
    </label>
  );
}
