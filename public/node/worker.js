// web/worker/node-worker.ts
import { parentPort } from "node:worker_threads";

// web/api/problem.ts
function describeProblem({ file, line, cause }) {
  const place = [file, line > 0 ? `line ${line}` : ""].filter(Boolean).join(", ");
  return place ? `${place}: ${cause}` : cause;
}
var ParlourError = class extends Error {
  name = "ParlourError";
  problem;
  constructor(problem) {
    super(describeProblem(problem));
    this.problem = problem;
  }
};
function refusal(code, file, cause) {
  return new ParlourError({ code, file, line: 0, column: 0, cause });
}

// web/worker/messages.ts
function parcelsIn(values) {
  return values.flatMap((value) => value?.parcels ?? []).map(({ buffer }) => buffer);
}

// web/api/deck-puzzle.ts
function putPuzzle(engine, puzzle) {
  const { exports, session } = engine;
  const { deck, target, places = [], using, labels: labels2 = {} } = puzzle;
  const typed = exports.deck_puzzle_open(session, engine.putText(deck));
  engine.check(typed, labels2.deck ?? "");
  const read = (reader, text, label = "") => engine.check(reader(session, typed, engine.putText(text)), label);
  if (target || places.length > 0) exports.deck_puzzle_clear_goal(typed);
  if (target) read(exports.deck_puzzle_add_target, target, labels2.target);
  for (const placing of places) read(exports.deck_puzzle_add_placing, placing, labels2.places);
  if (using) read(exports.deck_puzzle_choose_moves, using, labels2.using);
  return typed;
}

// node_modules/@exodus/bytes/fallback/platform.native.js
var { Buffer: Buffer2 } = globalThis;
var haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
var nativeBuffer = haveNativeBuffer ? Buffer2 : null;
var isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
var isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
var isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
var isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {
})) isNative = () => false;
var nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
var nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  if (nativeDecoder) {
    try {
      return new TextDecoder("latin1", { ignoreBOM: true });
    } catch {
    }
  }
  return null;
})();
function decodePartAddition(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m[x0];
    o += m[x1];
    o += m[x2];
    o += m[x3];
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
  }
  while (i < end) o += m[a[i++]];
  return o;
}
var decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m);
}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob;
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var decodeAscii = nativeBuffer ? (a) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
  a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
);

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT = "Input is not well-formed utf16";
var fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
var looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
var fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
var looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format) {
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format === "uint8-le" || format === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format = "uint16") {
  let ble;
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode = isDeno ? decodeApiDecoders : decodeNode;
var utf16toStringLoose = (arr, format = "uint16") => decode(arr, true, format);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2 = "Input is not well-formed utf8";
var { decodeURIComponent, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
import { isAscii } from "node:buffer";
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var decoderFatal;
var decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
var { isWellFormed: isWellFormed2 } = String.prototype;
var isDeno2 = !!globalThis.Deno;
try {
  decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
} catch {
}
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && isAscii(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var utf8toString = (arr) => decode2(arr, false);
var utf8toStringLoose = (arr) => decode2(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
import { isAscii as isAscii2 } from "node:buffer";

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r = 65533;
var i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
var iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
var i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
var w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
var w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
var w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
var w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
var k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
var k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
var maps = {
  ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
  "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
  "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
  macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
  "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
  "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
};
[
  [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
  [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
  [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
  [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
  [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
  [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
  [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
  [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
].forEach((m, i) => {
  maps[`windows-${i + 1250}`] = m;
});
[
  [],
  // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
  [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
  [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
  [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
  [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
  [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
  i9,
  // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
  iB,
  // non-WHATWG, which maps iso-8859-11 to windows-874
  null,
  // no 12
  [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
  [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
  [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
  [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
].forEach((m, i) => {
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
});
var single_byte_encodings_default = maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3 = "Input is not well-formed for this encoding";
var xUserDefined = "x-user-defined";
var iso8i = "iso-8859-8-i";
var assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
  throw new RangeError("Unsupported encoding");
};
var r2 = 65533;
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
var mappers = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached = mappers.get(encoding);
  if (cached) return cached;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached = decoders.get(encoding);
  if (cached) return cached;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if (isAscii2(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || isAscii2(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels = {
  "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
  "utf-16be": ["unicodefffe"],
  "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
  "iso-8859-2": ["iso-ir-101"],
  "iso-8859-3": ["iso-ir-109"],
  "iso-8859-4": ["iso-ir-110"],
  "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
  "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
  "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
  "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
  "iso-8859-8-i": ["csiso88598i", "logical"],
  "iso-8859-16": [],
  "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
  "koi8-u": ["koi8-ru"],
  "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
  ibm866: ["866", "cp866", "csibm866"],
  "x-mac-cyrillic": ["x-mac-ukrainian"],
  macintosh: ["csmacintosh", "mac", "x-mac-roman"],
  gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
  gb18030: [],
  big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
  "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
  shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
  "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
  "iso-2022-jp": ["csiso2022jp"],
  replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
  "x-user-defined": []
};
for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
var encoding_labels_default = labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower && n <= upper ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder;
var labelsMap;
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
var isMultibyte = (enc) => multibyteSet.has(enc);
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
  let u8 = fromSource(input);
  const bomEncoding = getBOMEncoding(u8);
  if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
  if (enc === "utf-8") return utf8toStringLoose(u8);
  if (enc === "utf-16le" || enc === "utf-16be") {
    let suffix = "";
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar;
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
    }
    return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
  }
  if (!Object.hasOwn(encoding_labels_default, enc)) throw new RangeError(E_ENCODING);
  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI);
    return createMultibyteDecoder(enc, true)(u8);
  }
  if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
  return createSinglebyteDecoder(enc, true)(u8);
}

// web/api/text.ts
var DEFAULT_ENCODING = "windows-1252";
function isUtf8(bytes) {
  try {
    utf8toString(bytes);
    return true;
  } catch {
    return false;
  }
}
function decode3({ name, bytes, encoding: label }) {
  const known = getBOMEncoding(bytes) ?? label ?? (isUtf8(bytes) ? "utf-8" : void 0);
  const encoding = known ?? DEFAULT_ENCODING;
  try {
    const text = legacyHookDecode(bytes, encoding);
    return { text, encoding: normalizeEncoding(encoding) ?? encoding, isAssumed: !known };
  } catch {
    const cause = `${JSON.stringify(encoding)} is not an encoding that can be read; try one such as utf-8, utf-16, windows-1251 or iso-8859-7`;
    throw refusal("unknown-encoding", name, cause);
  }
}
var KINDS = [
  ["joiner", /[\p{Dash}‘’ʻʼ]/u],
  ["letter", new RegExp("\\p{L}", "u")],
  ["space", new RegExp("\\p{Zs}", "u")],
  ["separator", /[\p{White_Space}、،]/u],
  ["invisible", /[\p{Mn}\p{Me}\p{Cf}]/u],
  ["quote", new RegExp("\\p{Quotation_Mark}", "u")],
  ["bar", /[─-╿¦]/u]
];
var single = (...forms) => forms.find((form) => [...form].length === 1) ?? "";
function factsOf(character) {
  const small = character.toLowerCase();
  const capital = single(small.toUpperCase(), small, character);
  const bare = capital.normalize("NFD").replace(new RegExp("\\p{M}", "gu"), "");
  return {
    kind: KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? "other",
    capital,
    plain: single(bare.toUpperCase(), capital),
    // ß is the only form that most texts have, so it tells nothing of their case.
    isSmall: capital !== character && small === character
  };
}

// web/api/wasm.generated.ts
var Accents = { "auto": 0, "keep": 1, "fold": 2 };
var BIG_BOGGLE_SIDE = 5;
var CharacterKind = { "other": 0, "letter": 1, "digit": 2, "space": 3, "separator": 4, "quote": 5, "joiner": 6, "bar": 7, "invisible": 8 };
var FaultKind = { "false": 0, "missing": 1, "repeated": 2, "total": 3 };
var FileKind = { "deck": 0, "games": 1, "words": 2, "puzzle": 3, "results": 4, "answers": 5 };
var Form = { "file": 0, "lines": 1, "exact": 2 };
var OutputFormat = { "results": 0, "json": 1, "records": 2 };
var QRule = { "either": 0, "qu": 1, "plain": 2, "always-qu": 3, "usual": 4 };
var Rule = { "lines": 0, "boggle": 1 };
var Ruling = { "too-short": 0, "not-listed": 1, "untraceable": 2, "good": 3 };
var SearchStatus = { "failed": 0, "paused": 1, "done": 2 };
var Source = { "games": 0, "words": 1, "spare": 2 };
var Split = { "phrases": 0, "columns": 1, "spaces": 2, "heads": 3, "first-words": 4, "auto": 5 };

// web/api/engine.ts
function named({ source, code, line, column, cause }, ...files) {
  return { code, line, column, cause, file: files[source] ?? "" };
}
function memberOf(enumeration, code) {
  return Object.keys(enumeration).find((name) => enumeration[name] === code);
}
var MAX_MEMORY_BYTES = 2 ** 31;
var Engine = class {
  exports;
  session;
  constructor(module, memoryLimit = MAX_MEMORY_BYTES) {
    this.exports = new WebAssembly.Instance(module).exports;
    this.exports._initialize();
    this.session = this.exports.session_open(Math.min(memoryLimit, MAX_MEMORY_BYTES));
    if (this.session === 0) throw new RangeError("WebAssembly has no memory to start with");
  }
  /** Copies input into the instance. */
  put(input) {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const pointer = this.exports.session_take(this.session, bytes.length);
    this.check(pointer);
    this.view(pointer, bytes.length).set(bytes);
    return [pointer, bytes.length];
  }
  /**
   * Gives the C a `Text`. `source` is its place among the job's inputs, from 0. Ligatures, wide
   * letters and loose accents arrive in their usual form.
   */
  putText(input, source = 0) {
    const { exports, session } = this;
    const isFile = typeof input !== "string";
    const names = new Array(source + 1).fill(isFile ? input.name : "");
    this.check(
      exports.text_check_size(session, source, (isFile ? input.bytes : input).length),
      ...names
    );
    const { text, isAssumed } = isFile ? decode3(input) : { text: input, isAssumed: false };
    const pointer = exports.text_open(session, ...this.put(text.normalize("NFKC")), isAssumed);
    this.check(pointer, ...names);
    const code = (character) => character.codePointAt(0) ?? 0;
    for (const character of this.replyText()) {
      const { kind, capital, plain, isSmall } = factsOf(character);
      exports.text_describe(
        pointer,
        code(character),
        CharacterKind[kind],
        code(capital),
        code(plain),
        isSmall
      );
    }
    return pointer;
  }
  /** A window on the instance's memory, valid until the next call into it. */
  view(pointer, length) {
    return new Uint8Array(this.exports.memory.buffer, pointer, length);
  }
  /** Runs `work`, then gives back all the memory that it took. */
  scoped(work) {
    const mark = this.exports.session_mark(this.session);
    try {
      return work();
    } finally {
      this.exports.session_release(this.session, mark);
    }
  }
  /** The last reply, valid until the next call into the instance. */
  reply() {
    const { exports, session } = this;
    return this.view(exports.session_reply_data(session), exports.session_reply_length(session));
  }
  replyText() {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.reply());
  }
  replyJson() {
    return JSON.parse(this.replyText());
  }
  /** Throws the reported error, blaming one of `files`, if an export returned false or NULL. */
  check(succeeded, ...files) {
    if (succeeded) return;
    const { error, warnings } = this.takeReport();
    if (!error) throw new Error("A call failed with no reason");
    const doubt = warnings.find(
      ({ code, source }) => code === "encoding-assumed" && source === error.source
    );
    const cause = doubt ? `${error.cause} (${doubt.cause})` : error.cause;
    throw new ParlourError(named({ ...error, cause }, ...files));
  }
  /** Takes the warnings reported so far. This replaces the reply, so read that first. */
  takeWarnings(...files) {
    return this.takeReport().warnings.map((warning) => named(warning, ...files));
  }
  takeReport() {
    this.exports.session_take_report(this.session);
    return this.replyJson();
  }
};

// web/api/deck-search.ts
var SLICE_SECONDS = 0.04;
var WORK_BETWEEN_LOOKS_AT_THE_CLOCK = 1e6;
var GLANCE_BYTES = 4 * 2 ** 20;
var SolverInstance = class {
  engine;
  solver;
  constructor(module, place, searchBytes = place.memoryBytes) {
    this.engine = new Engine(module, place.memoryBytes);
    const { exports, session } = this.engine;
    this.solver = exports.deck_search_open(session, place.worker, place.workers, searchBytes);
    this.engine.check(this.solver);
  }
  brief() {
    this.engine.exports.deck_search_write_brief(this.engine.session, this.solver);
    return this.engine.reply().slice();
  }
  deliver(bytes) {
    this.engine.view(this.engine.exports.deck_search_inbox(this.solver), bytes.length).set(bytes);
  }
};
var DeckSearch = class extends SolverInstance {
  workers;
  constructor(module, place) {
    super(module, place);
    this.workers = place.workers;
  }
  begin(brief) {
    this.deliver(brief);
    this.engine.check(this.engine.exports.deck_search_begin(this.engine.session, this.solver));
  }
  /** Reads the notes, and works for one slice. */
  step({ parcels: notes, secondsLeft }) {
    const { engine, solver } = this;
    for (const note of notes) {
      this.deliver(note);
      engine.exports.deck_search_read_note(solver);
    }
    const goesOn = engine.exports.deck_search_confer(solver, secondsLeft);
    if (!goesOn) engine.check(engine.exports.deck_search_check_end(engine.session, solver));
    const parcels = goesOn ? this.copies(this.work(secondsLeft), notes) : [];
    return { parcels, brief: this.brief() };
  }
  work(secondsLeft) {
    const { engine, solver } = this;
    const slice = Math.min(SLICE_SECONDS, secondsLeft / 2);
    const start = performance.now();
    let seconds = 0;
    let goesOn = true;
    while (goesOn && seconds <= slice) {
      goesOn = engine.exports.deck_search_work(solver, WORK_BETWEEN_LOOKS_AT_THE_CLOCK) !== 0;
      seconds = (performance.now() - start) / 1e3;
    }
    engine.exports.deck_search_write_note(engine.session, solver, seconds);
    return engine.reply();
  }
  /** Notes read are written over, or their garbage would add hundreds of MiB to the memory used. */
  copies(note, used) {
    return Array.from({ length: this.workers }, (_, worker) => {
      const old = used[worker]?.buffer;
      const buffer = old && old.byteLength >= note.length ? old : new ArrayBuffer(2 * note.length);
      const copy = new Uint8Array(buffer, 0, note.length);
      copy.set(note);
      return copy;
    });
  }
};

// web/api/deck-tools.ts
var ANY_DEPTH = -1;
var DeckTools = class {
  engine;
  constructor(module) {
    this.engine = new Engine(module);
  }
  read(file) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.decks_read(engine.session, engine.putText(file)), file.name);
      const entries = engine.replyJson().map(
        (entry) => entry.problem ? { ...entry, problem: named(entry.problem, file.name) } : entry
      );
      return { entries, warnings: engine.takeWarnings(file.name) };
    });
  }
  /** `inPlace` is at the start. */
  describe(puzzle) {
    const { exports, session } = this.engine;
    return JSON.parse(this.ask(puzzle, (typed) => exports.deck_describe(session, typed)));
  }
  /** Without `withSteps`, `steps` is left empty. */
  play(puzzle, moves, { withSteps = true } = {}) {
    const { engine } = this;
    const play = (typed) => engine.exports.deck_play(engine.session, typed, engine.putText(moves), withSteps);
    return JSON.parse(this.ask(puzzle, play));
  }
  /** Plain text to practise from. */
  crib(puzzle, moves, { withGoal = true } = {}) {
    const { engine } = this;
    return this.ask(
      puzzle,
      (typed) => engine.exports.deck_crib(engine.session, typed, engine.putText(moves), withGoal)
    );
  }
  /** Null when the goal can be reached. */
  findObstacle(puzzle) {
    const { exports, session } = this.engine;
    const reply = this.ask(puzzle, (typed) => exports.deck_obstacle(session, typed));
    const { problem, advice, places } = JSON.parse(reply);
    if (!problem) return null;
    const cause = advice ? `${problem.cause}. ${advice.cause}` : problem.cause;
    return { problem: named({ ...problem, cause }), places };
  }
  /** Adds what can be done about it to a search's refusal. `setting` is what raises the limit. */
  advise(puzzle, refusal2, limit) {
    if (refusal2.code.startsWith("unsolvable-"))
      return this.findObstacle(puzzle)?.problem ?? refusal2;
    if (refusal2.code !== "out-of-memory") return refusal2;
    const advice = `within the limit of ${limit.memoryMiB} MiB; allow more with ${limit.setting}`;
    return { ...refusal2, cause: `${refusal2.cause} ${advice}` };
  }
  /** Of many decks that have been read already, against one goal. */
  survey(decks, goal) {
    return decks.map((deck) => {
      const puzzle = { ...goal, deck };
      try {
        const { start, goalCards, inPlace, target, places, using } = this.describe(puzzle);
        const found = { misfit: null, obstacle: this.findObstacle(puzzle) };
        return { size: start.length, goalCards, inPlace, target, places, using, ...found };
      } catch (error) {
        if (!(error instanceof ParlourError)) throw error;
        const { target = "", places = [], using = "" } = goal;
        const size = this.describe({ deck }).start.length;
        const found = { misfit: error.problem, obstacle: null };
        return { size, goalCards: size, inPlace: 0, target, places, using, ...found };
      }
    });
  }
  judge(decks, answers) {
    const { engine } = this;
    const files = [decks.name, answers.name];
    const withNames = (value) => ({
      ...value,
      faults: value.faults.map((fault) => named(fault, ...files))
    });
    return engine.scoped(() => {
      const texts = [engine.putText(decks, 0), engine.putText(answers, 1)];
      engine.check(engine.exports.deck_judge(engine.session, ...texts), ...files);
      const judgement = engine.replyJson();
      return {
        ...withNames(judgement),
        decks: judgement.decks.map(withNames),
        warnings: engine.takeWarnings(...files)
      };
    });
  }
  namedOrders() {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.deck_named_orders(engine.session));
      return engine.replyJson();
    });
  }
  scramble(size, { moves = ANY_DEPTH, count, seed }) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.deck_scramble(engine.session, size, moves, count, seed));
      return engine.replyJson();
    });
  }
  /** Reads the puzzle, and gives the reply of an export that takes it. */
  ask(puzzle, call) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(call(putPuzzle(engine, puzzle)), puzzle.labels?.moves ?? "");
      return engine.replyText();
    });
  }
};

// web/api/input-tools.ts
var InputTools = class {
  engine;
  constructor(module) {
    this.engine = new Engine(module);
  }
  /**
   * The likeliest kind and, if neither the content nor the name makes that clear, the next. Refuses
   * an empty file.
   */
  identify(file) {
    const { engine } = this;
    return engine.scoped(() => {
      const text = engine.putText(file);
      engine.check(
        engine.exports.input_identify(engine.session, text, ...engine.put(file.name)),
        file.name
      );
      return engine.replyJson().map((code) => memberOf(FileKind, code));
    });
  }
  /** The file's text, with its line ends as they are. */
  decode(file) {
    this.engine.scoped(() => this.engine.putText(file));
    const decoded = decode3(file);
    return { ...decoded, text: decoded.text.replaceAll("\0", "") };
  }
};

// web/api/words-rulings.ts
function settlementOf(bare) {
  return { ...bare, verdict: memberOf(Ruling, bare.verdict) };
}
function judgementOf(bare, warnings) {
  const { points, foundPoints, claimedPoints, agreesWithQ, faultCount } = bare;
  const counts = bare.faultsByKind.map((count, kind) => [memberOf(FaultKind, kind), count]);
  return {
    isRight: faultCount === 0,
    points,
    foundPoints,
    claimedPoints,
    agreesWithQ: agreesWithQ === null ? null : memberOf(QRule, agreesWithQ),
    faultCount,
    faultsByKind: Object.fromEntries(counts),
    faults: bare.faults.map(({ kind, game, problem: { code, line, cause }, word, tiles }) => ({
      kind: memberOf(FaultKind, kind),
      code,
      game: game === 0 ? null : game - 1,
      line,
      cause,
      word,
      tiles
    })),
    warnings
  };
}

// web/api/words-search.ts
var STEP_BUDGET = 2e5;
var NO_LIMIT = 2 ** 30;
var EVERYWHERE = { x: 0, y: 0, width: NO_LIMIT, height: NO_LIMIT };
var WordsSearch = class {
  engine;
  job;
  /** Of the inputs, by `Source`. */
  names;
  gameCount = 0;
  passes = 0;
  seconds = 0;
  indexSeconds;
  constructor(module, request) {
    const { rule = "lines", q = "usual", accents = "auto", minLength = 0 } = request;
    const { size, split = "auto", gridsOnly = false, plainQInWordSearch = false } = request;
    const inputs = {
      games: request.games,
      words: request.words,
      spare: request.words ? void 0 : request.spareWords
    };
    const sources = Object.keys(Source);
    this.names = sources.map((source) => inputs[source]?.name ?? "");
    this.engine = new Engine(module);
    const { exports, session } = this.engine;
    this.job = exports.words_open(session, Rule[rule], QRule[q], Accents[accents], minLength);
    this.check(this.job);
    for (const source of sources) {
      const file = inputs[source];
      const text = file && this.engine.putText(file, Source[source]);
      if (text) exports.words_give(this.job, Source[source], text, Form[file.form ?? "file"]);
    }
    const { width = 0, height = 0 } = size ?? {};
    this.check(
      exports.words_read(
        session,
        this.job,
        width,
        height,
        Split[split],
        gridsOnly,
        plainQInWordSearch
      )
    );
    this.check(this.clocked(() => exports.words_build_index(session, this.job)));
    this.indexSeconds = this.seconds;
  }
  /** Goes on with the first pass for about `seconds`. */
  search(seconds) {
    const { engine, job } = this;
    const end = this.seconds + seconds;
    do {
      const status = this.clocked(() => engine.exports.words_step(job, STEP_BUDGET));
      this.check(status);
      if (status === SearchStatus.done) this.passes = 1;
    } while (this.passes === 0 && this.seconds < end);
    return { done: this.passes > 0, fraction: engine.exports.words_fraction_done(job) };
  }
  summary() {
    const { engine, job } = this;
    this.check(engine.exports.words_finish(engine.session, job));
    const { reading, ...totals } = engine.replyJson();
    const warnings = engine.takeWarnings(...this.names);
    const columns = this.ask(
      () => engine.exports.words_list_games(engine.session, job),
      () => new Float64Array(engine.reply().slice().buffer)
    );
    const count = columns.length / 4;
    const column = (index) => columns.slice(index * count, (index + 1) * count);
    this.gameCount = count;
    const games = {
      points: column(0),
      hits: column(1),
      widths: new Uint16Array(column(2)),
      heights: new Uint16Array(column(3))
    };
    return {
      ...totals,
      hitCount: games.hits.reduce((sum, hits) => sum + hits),
      games,
      warnings,
      reading: {
        ...reading,
        listSource: memberOf(Source, reading.listSource),
        split: memberOf(Split, reading.split),
        q: memberOf(QRule, reading.q)
      }
    };
  }
  /** Makes whole passes for about `seconds`, and gives the timing of all passes so far. */
  repeat(seconds) {
    const { engine, job } = this;
    const end = this.seconds + seconds;
    while (this.seconds < end) {
      const fitting = (end - this.seconds) * this.passes / this.seconds;
      const batch = Math.ceil(Math.min(fitting, this.passes));
      this.check(this.clocked(() => engine.exports.words_repeat(job, batch)));
      this.passes += batch;
    }
    return this.timing();
  }
  timing() {
    const { passes, seconds, indexSeconds } = this;
    return { passes, seconds, indexSeconds, averageSeconds: seconds / passes };
  }
  game(index, maxHits = NO_LIMIT, { x, y, width, height } = EVERYWHERE) {
    this.checkGame(index);
    const { engine, job } = this;
    const limit = Math.min(maxHits, NO_LIMIT);
    return this.ask(
      () => engine.exports.words_game(engine.session, job, index, limit, x, y, width, height),
      () => engine.replyJson()
    );
  }
  find(word) {
    const { engine, job } = this;
    return this.ask(
      () => engine.exports.words_find(engine.session, job, engine.putText(word)),
      () => new Uint32Array(engine.reply().slice().buffer)
    );
  }
  settle(game, typed) {
    this.checkGame(game);
    const { engine, job } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.words_settle(engine.session, job, game, engine.putText(typed)));
      return settlementOf(engine.replyJson());
    });
  }
  judge(results, maxFaults = NO_LIMIT) {
    const { engine, job } = this;
    return engine.scoped(() => {
      const text = engine.putText(results);
      const limit = Math.min(maxFaults, NO_LIMIT);
      engine.check(engine.exports.words_judge(engine.session, job, text, limit), results.name);
      const bare = engine.replyJson();
      return judgementOf(bare, engine.takeWarnings(results.name));
    });
  }
  /** Gives a handle for `moreOutput`. The output states the timing as it stands now. */
  startOutput(format, listsMissing) {
    const { exports, session } = this.engine;
    const { passes, averageSeconds } = this.timing();
    const output = exports.words_start_output(
      session,
      OutputFormat[format],
      listsMissing,
      passes,
      averageSeconds
    );
    this.check(output);
    return output;
  }
  /** The next piece, which is empty once there is no more. */
  moreOutput(output) {
    const { engine, job } = this;
    return this.ask(
      () => engine.exports.words_more_output(engine.session, job, output),
      () => engine.reply().slice()
    );
  }
  checkGame(index) {
    if (Number.isInteger(index) && index >= 0 && index < this.gameCount) return;
    throw new RangeError(`There is no game with index ${index}`);
  }
  /** Makes a call and reads its reply, then gives back the memory of both. */
  ask(call, read) {
    return this.engine.scoped(() => {
      this.check(call());
      return read();
    });
  }
  check(succeeded) {
    try {
      this.engine.check(succeeded, ...this.names);
    } catch (error) {
      if (!(error instanceof ParlourError) || error.problem.code !== "out-of-memory") throw error;
      const limit = `a search for words may use at most ${MAX_MEMORY_BYTES / 2 ** 30} GiB`;
      throw new ParlourError({ ...error.problem, cause: `${error.problem.cause}; ${limit}` });
    }
  }
  clocked(work) {
    const start = performance.now();
    const result = work();
    this.seconds += (performance.now() - start) / 1e3;
    return result;
  }
};

// web/api/words-types.ts
var DIRECTION_NAMES = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

// web/api/words-making.ts
function directionBits(names = DIRECTION_NAMES) {
  return names.reduce((bits, name) => bits | 1 << DIRECTION_NAMES.indexOf(name), 0);
}
function misfitCause({ leftOut, sizeThatFits }, request) {
  const shown = (size) => `${size?.width}x${size?.height}`;
  const lack = request.message ? "the message" : "filler that repeats no word";
  const what = leftOut.length > 0 ? leftOut.map((word) => `"${word}"`).join(", ") : lack;
  return `${shown(request.size)} has no room for ${what}; ${shown(sizeThatFits)} would do`;
}
function makingOf(bare, request, warnings) {
  if ("leftOut" in bare) {
    const place = { file: request.words.name, line: 0, column: 0 };
    const cause = misfitCause(bare, request);
    return { ...bare, problem: { code: "words-do-not-fit", ...place, cause } };
  }
  const { width, height, tiles, leftover } = bare.game;
  const hits = bare.game.hits.map(({ tiles: _, quTiles: __, ...hit }) => hit);
  const { words, text } = bare;
  return { width, height, tiles, words, hits, leftover, seed: request.seed, text, warnings };
}

// web/api/words-tools.ts
var WordTools = class {
  engine;
  constructor(module) {
    this.engine = new Engine(module);
  }
  /** The text of a games file, rolled with dice. Each board is a line. */
  roll({ count, seed, side = BIG_BOGGLE_SIDE }) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.words_roll(engine.session, side, count, seed));
      return engine.replyText();
    });
  }
  /** `avoided` is `wordsToAvoid()`. Callers pass it so that a page has one copy, not two. */
  make(request, avoided) {
    const { engine } = this;
    const { words, size, directions, seed, message } = request;
    const names = [words.name, ""];
    return engine.scoped(() => {
      const succeeded = engine.exports.words_make(
        engine.session,
        engine.putText(words),
        Form[words.form ?? "file"],
        message ? engine.putText(message, 1) : 0,
        size?.width ?? 0,
        size?.height ?? 0,
        directionBits(directions),
        seed,
        ...engine.put(`${avoided.join(" ")} `)
      );
      engine.check(succeeded, ...names);
      const bare = engine.replyJson();
      return makingOf(bare, request, engine.takeWarnings(...names));
    });
  }
};

// web/worker/services.ts
var SERVICES = {
  deckSearch: DeckSearch,
  deckTools: DeckTools,
  inputTools: InputTools,
  wordsSearch: WordsSearch,
  wordTools: WordTools
};

// web/worker/serve.ts
function serve(port2) {
  let service = {};
  let failureToOpen;
  function perform(request) {
    if ("open" in request) {
      const Class = SERVICES[request.open];
      service = new Class(request.module, ...request.args);
      return void 0;
    }
    const method = service[request.method];
    if (!method) throw failureToOpen ?? new Error(`The worker has no method ${request.method}`);
    return method.apply(service, request.args);
  }
  function respond(request) {
    const { id } = request;
    try {
      return { id, value: perform(request) };
    } catch (error) {
      if ("open" in request) failureToOpen = error;
      if (error instanceof ParlourError) return { id, problem: error.problem };
      return { id, fault: error instanceof Error ? error.message : String(error) };
    }
  }
  port2.listen((message) => {
    const response = respond(message);
    port2.post(response, "value" in response ? parcelsIn([response.value]) : []);
  });
}

// web/worker/node-worker.ts
var port = parentPort;
if (!port) throw new Error("This script runs only in a worker");
serve({
  post: (message, handedOver) => port.postMessage(message, handedOver),
  listen: (onMessage) => port.on("message", onMessage)
});
