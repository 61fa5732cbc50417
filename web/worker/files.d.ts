// What importing a file that is no script gives. See web/build/parts.ts.

declare module "*.ttf" {
  const packed: import("./packed.ts").Packed;
  export default packed;
}

declare module "*.wasm" {
  const packed: import("./packed.ts").Packed;
  export default packed;
}

declare module "*.gz" {
  const packed: import("./packed.ts").Packed;
  export default packed;
}

/** For a file that comes with declarations of its own. */
declare module "*?packed" {
  const packed: import("./packed.ts").Packed;
  export default packed;
}

/** A module with all that it imports, for `Host.spawn`. */
declare module "*?script" {
  const script: string;
  export default script;
}
