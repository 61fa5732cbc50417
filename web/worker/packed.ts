/** Bytes that a script carries: gzipped, in base 64. */
export type Packed = string;

export function unpack(packed: Packed): Promise<ArrayBuffer> {
  const text = atob(packed);
  const gzipped = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) gzipped[at] = text.charCodeAt(at);
  const bytes = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes).arrayBuffer();
}
