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
