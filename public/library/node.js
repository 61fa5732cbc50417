// web/worker/node-host.ts
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
function nodeHost(files) {
  return {
    module: new WebAssembly.Module(readFileSync(files.wasm)),
    cores: availableParallelism(),
    spawn() {
      const worker2 = new Worker(files.worker, { execArgv: [] });
      return {
        post: (message, handedOver) => worker2.postMessage(message, handedOver),
        listen: (onMessage) => worker2.on("message", onMessage),
        onCrash: (report) => worker2.on("error", report),
        terminate: () => void worker2.terminate()
      };
    }
  };
}

// web/library/host.ts
var openHost;
var opened;
function runOn(open) {
  openHost = open;
}
async function libraryHost() {
  opened ??= await openHost();
  return opened;
}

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

// web/api/deck-applied.ts
function appliedMoves({ deck, moves, count, result, cycles, order, faros, steps }) {
  const made = steps.flatMap(
    ({ move, deck: after }) => move ? { move: move.text, name: move.name, result: after } : []
  );
  return {
    ...{ deck, moves, count, result, cycles, order, faros },
    ...steps.length > 0 && { steps: made }
  };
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
var CharacterKind = { "other": 0, "letter": 1, "digit": 2, "space": 3, "separator": 4, "quote": 5, "joiner": 6, "bar": 7, "invisible": 8 };

// web/api/engine.ts
function named({ source, code, line, column, cause }, ...files) {
  return { code, line, column, cause, file: files[source] ?? "" };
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

// web/api/deck-search.ts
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
var DeckScout = class extends SolverInstance {
  constructor(module, memoryBytes) {
    super(module, { worker: 0, workers: 1, memoryBytes }, GLANCE_BYTES);
  }
  /** Takes a few milliseconds. Throws if the deck is mistyped or cannot be solved. */
  glance(deck, goal) {
    const { engine } = this;
    const { exports, session } = engine;
    engine.scoped(
      () => exports.deck_search_pose(this.solver, putPuzzle(engine, { ...goal, deck }))
    );
    engine.check(exports.deck_search_glance(session, this.solver));
  }
  /** False if the puzzle's method works on one thread only. */
  wantsTeam() {
    return this.engine.exports.deck_search_wants_team(this.solver) !== 0;
  }
  hear(brief) {
    this.deliver(brief);
    this.engine.exports.deck_search_read_brief(this.solver);
  }
  standing() {
    this.engine.exports.deck_search_standing(this.engine.session, this.solver);
    return this.engine.replyJson();
  }
};

// web/worker/messages.ts
function parcelsIn(values) {
  return values.flatMap((value) => value?.parcels ?? []).map(({ buffer }) => buffer);
}

// web/worker/remote.ts
var Remote = class {
  thread;
  pending = /* @__PURE__ */ new Map();
  lastId = 0;
  ending;
  constructor(host, name, ...args) {
    this.thread = host.spawn();
    this.thread.listen((message) => this.settle(message));
    this.thread.onCrash((error) => this.close(error));
    this.thread.post({ id: 0, open: name, module: host.module, args }, []);
  }
  get closed() {
    return this.ending !== void 0;
  }
  call(method, ...args) {
    if (this.ending) return Promise.reject(this.ending.reason);
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.pending.set(id, { resolve, reject });
      this.thread.post({ id, method, args }, parcelsIn(args));
    });
  }
  /** Ends the worker at once, even in mid-call, and frees its memory. */
  close(reason = new Error("The worker was closed")) {
    if (this.ending) return;
    this.ending = { reason };
    this.thread.terminate();
    for (const call of this.pending.values()) call.reject(reason);
    this.pending.clear();
  }
  settle(response) {
    const call = this.pending.get(response.id);
    if (!call) return;
    this.pending.delete(response.id);
    if ("problem" in response) call.reject(new ParlourError(response.problem));
    else if ("fault" in response) call.reject(new Error(response.fault));
    else call.resolve(response.value);
  }
};

// web/worker/deck-solver.ts
var MIB = 2 ** 20;
var DEFAULT_MEMORY_MIB = 1024;
var MAX_WORKERS = 8;
var LEAST_MIB_A_WORKER = 48;
var PROGRESS_SECONDS = 0.2;
var LONGEST_HOLD_MS = 50;
var MAX_SECONDS = 2e6;
var DeckSolver = class {
  host;
  memoryMiB;
  fullTeamSize;
  scout;
  team = [];
  heldMs = 0;
  stopCurrent;
  constructor(host, { memoryMiB = DEFAULT_MEMORY_MIB, workers } = {}) {
    this.host = host;
    this.memoryMiB = memoryMiB;
    const affordable = Math.floor(memoryMiB / LEAST_MIB_A_WORKER);
    this.fullTeamSize = Math.max(1, Math.min(workers ?? host.cores, MAX_WORKERS, affordable));
  }
  /**
   * Gives the best answer found by the time there is a proof, the time is up or the signal aborts.
   * However short the time, an easy deck is solved and an impossible one refused. Solving the last
   * deck again carries on from there. A solve still running is stopped first.
   */
  solve(deck, options) {
    const { signal } = options;
    this.stopCurrent?.();
    const run = new Run(deck, options);
    return new Promise((resolve, reject) => {
      let timer;
      const end = () => {
        run.over = true;
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
      };
      const stop = () => {
        end();
        resolve(run.progress());
      };
      const search2 = async () => {
        if (this.heldMs > LONGEST_HOLD_MS) await this.letEventsIn();
        if (run.over) return;
        const scout = this.glance(deck, options);
        run.hear(scout.standing());
        if (run.over || run.progress().optimal || run.secondsLeft() === 0) return;
        timer = setTimeout(stop, run.secondsLeft() * 1e3);
        await this.lead(run, scout);
      };
      this.stopCurrent = stop;
      signal?.addEventListener("abort", stop);
      if (signal?.aborted) return stop();
      search2().then(stop, (error) => {
        end();
        reject(error);
      });
    });
  }
  /** Stops any solve, and frees the workers and their memory. A later solve starts new ones. */
  close() {
    this.stopCurrent?.();
    for (const worker2 of this.team) worker2.close();
  }
  letEventsIn() {
    this.heldMs = 0;
    return new Promise((resolve) => setTimeout(resolve));
  }
  glance(deck, goal) {
    const start = performance.now();
    try {
      this.scout ??= new DeckScout(this.host.module, this.memoryMiB * MIB);
      this.scout.glance(deck, goal);
      return this.scout;
    } finally {
      this.heldMs += performance.now() - start;
    }
  }
  teamOf(workers) {
    if (this.team.length === workers && !this.team.some(({ closed }) => closed)) return this.team;
    for (const worker2 of this.team) worker2.close();
    const memoryBytes = Math.floor(this.memoryMiB * MIB / workers);
    this.team = Array.from(
      { length: workers },
      (_, worker2) => new Remote(this.host, "deckSearch", { worker: worker2, workers, memoryBytes })
    );
    return this.team;
  }
  /** Passes notes round the team. Every call goes to all workers at once, which keeps them in step. */
  async lead(run, scout) {
    const team = this.teamOf(scout.wantsTeam() ? this.fullTeamSize : 1);
    this.heldMs = 0;
    try {
      const brief = scout.brief();
      await Promise.all(team.map((worker2) => worker2.call("begin", brief)));
      let reports = [];
      while (!run.over) {
        const secondsLeft = run.secondsLeft();
        const notesFor = (index) => reports.flatMap(({ parcels }) => parcels[index] ?? []);
        reports = await Promise.all(
          team.map(
            (worker2, index) => worker2.call("step", { parcels: notesFor(index), secondsLeft })
          )
        );
        if (run.over) return;
        for (const report of reports) scout.hear(report.brief);
        run.hear(scout.standing());
        if (reports.every(({ parcels }) => parcels.length === 0)) return;
      }
    } catch (error) {
      for (const worker2 of team) worker2.close(error);
      throw error;
    }
  }
};
var Run = class {
  over = false;
  start = performance.now();
  options;
  latest;
  constructor(deck, options) {
    this.options = options;
    this.latest = { deck, moves: null, answer: null, optimal: false, lowerBound: 0, seconds: 0 };
  }
  progress() {
    return { ...this.latest, seconds: (performance.now() - this.start) / 1e3 };
  }
  secondsLeft() {
    return Math.max(0, Math.min(this.options.seconds, MAX_SECONDS) - this.progress().seconds);
  }
  hear(standing) {
    const now = { ...this.progress(), ...standing };
    const { answer, lowerBound, seconds } = this.latest;
    const isNews = now.answer !== answer || now.lowerBound !== lowerBound;
    if (!isNews && now.seconds - seconds < PROGRESS_SECONDS) return;
    this.latest = now;
    this.options.onProgress?.(now);
  }
};

// web/library/arguments.ts
function demand(condition, message) {
  if (!condition) throw new TypeError(message);
}
var isCount = (number) => number > 0 && number === (number | 0);
function demandSize(size) {
  demand(!size || [size.width, size.height].every(isCount), "size needs a whole width and height");
}
function demandEncoding(encoding = "") {
  demand(typeof encoding === "string", 'encoding must be a label, such as "windows-1251"');
}

// web/library/deck.ts
function published({ moves, optimal, lowerBound, seconds }) {
  return { moves, optimal, lowerBound, seconds };
}
var isText = (value) => typeof value === "string";
function demandOptions(options, example) {
  const isObject = typeof options === "object" && options !== null && !Array.isArray(options);
  demand(isObject, `The options must be an object, such as ${example}`);
}
function checkedOptions(options) {
  demandOptions(options, '{ target: "cbaCBA" }');
  const { target = "", places = [], using = "", workers, onProgress } = options;
  const { seconds = 10, memoryMiB = DEFAULT_MEMORY_MIB } = options;
  demand(isText(target), "A deck must be a string");
  demand(
    Array.isArray(places) && places.every(isText),
    'places must be an array, such as ["AS=1"]'
  );
  demand(isText(using), 'using must be a string, such as "IO"');
  demand(Number.isFinite(seconds) && seconds > 0, "seconds must be a number above 0");
  demand(Number.isFinite(memoryMiB) && memoryMiB >= 1, "memoryMiB must be a number from 1 up");
  demand(
    workers === void 0 || Number.isInteger(workers) && workers >= 1,
    "workers must be a whole number from 1 up"
  );
  demand(typeof (onProgress ?? published) === "function", "onProgress must be a function");
  return { goal: { target, places: [...places], using }, seconds, memoryMiB, workers };
}
var solveDeck = async (deck, options = {}) => {
  demand(isText(deck), "A deck must be a string");
  const { goal, seconds, memoryMiB, workers } = checkedOptions(options);
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  const host = await libraryHost();
  const solver = new DeckSolver(host, { memoryMiB, workers });
  try {
    const progress = await solver.solve(deck, {
      ...goal,
      seconds,
      signal,
      onProgress: (now) => onProgress?.(published(now))
    });
    if (progress.moves !== null) return { ...published(progress), moves: progress.moves };
    signal?.throwIfAborted();
    const cause = `no answer within ${seconds} s, and none has fewer than ${progress.lowerBound} moves`;
    throw refusal("out-of-time", "", cause);
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    const limit = { memoryMiB, setting: "memoryMiB" };
    throw new ParlourError(
      new DeckTools(host.module).advise({ ...goal, deck }, error.problem, limit)
    );
  } finally {
    solver.close();
  }
};
var tools;
var applyMoves = async (deck, moves, options = {}) => {
  demand(isText(deck), "A deck must be a string");
  demand(isText(moves), 'The moves must be a string, such as "OOO cut 9"');
  demandOptions(options, "{ steps: true }");
  const { steps: withSteps = false } = options;
  demand(typeof withSteps === "boolean", "steps must be true or false");
  const { module } = await libraryHost();
  tools ??= new DeckTools(module);
  return appliedMoves(tools.play({ deck }, moves, { withSteps }));
};

// node_modules/cuss/index.js
var cuss = {
  abbo: 1,
  abeed: 2,
  abid: 1,
  abo: 1,
  abortion: 1,
  abuse: 1,
  addict: 1,
  addicts: 1,
  adult: 0,
  africa: 0,
  african: 0,
  africoon: 2,
  alla: 1,
  allah: 0,
  "alligator bait": 2,
  alligatorbait: 2,
  amateur: 0,
  american: 0,
  anal: 1,
  analannie: 2,
  analsex: 1,
  angie: 0,
  angry: 0,
  anus: 1,
  arab: 0,
  arabs: 0,
  arabush: 2,
  arabushs: 2,
  areola: 1,
  argie: 2,
  armo: 2,
  armos: 2,
  aroused: 0,
  arse: 2,
  "arse bandit": 2,
  arsehole: 2,
  asian: 0,
  ass: 2,
  assassin: 0,
  assassinate: 0,
  assassination: 0,
  assault: 0,
  assbagger: 2,
  assblaster: 2,
  assclown: 2,
  asscowboy: 2,
  asses: 2,
  assfuck: 2,
  assfucker: 2,
  asshat: 2,
  asshole: 2,
  assholes: 2,
  asshore: 2,
  assjockey: 2,
  asskiss: 2,
  asskisser: 2,
  assklown: 2,
  asslick: 2,
  asslicker: 2,
  asslover: 2,
  assman: 2,
  assmonkey: 2,
  assmunch: 2,
  assmuncher: 2,
  asspacker: 2,
  asspirate: 2,
  asspuppies: 2,
  assranger: 2,
  asswhore: 2,
  asswipe: 2,
  athletesfoot: 1,
  attack: 0,
  australian: 0,
  babe: 1,
  babies: 0,
  backdoor: 0,
  backdoorman: 2,
  backseat: 0,
  badfuck: 2,
  balllicker: 2,
  balls: 1,
  ballsack: 1,
  banana: 0,
  bananas: 0,
  banging: 1,
  baptist: 0,
  barelylegal: 2,
  barf: 2,
  barface: 2,
  barfface: 2,
  bast: 0,
  bastard: 1,
  "batty boy": 2,
  bazongas: 2,
  bazooms: 2,
  beanbag: 2,
  beanbags: 2,
  beaner: 2,
  beaners: 2,
  beaney: 2,
  beaneys: 2,
  beast: 0,
  beastality: 1,
  beastial: 1,
  beastiality: 1,
  beatoff: 2,
  beatyourmeat: 2,
  beaver: 0,
  bender: 0,
  bent: 0,
  bestial: 1,
  bestiality: 1,
  bi: 0,
  biatch: 2,
  bible: 0,
  bicurious: 1,
  bigass: 2,
  bigbastard: 2,
  bigbutt: 2,
  bigger: 0,
  bisexual: 0,
  bitch: 1,
  bitcher: 2,
  bitches: 1,
  bitchez: 2,
  bitchin: 2,
  bitching: 2,
  bitchslap: 2,
  bitchy: 2,
  biteme: 2,
  black: 0,
  blackman: 1,
  blackout: 0,
  blacks: 1,
  blind: 0,
  blow: 0,
  blowjob: 2,
  bluegum: 2,
  bluegums: 2,
  boang: 2,
  boche: 2,
  boches: 2,
  bogan: 2,
  bohunk: 2,
  bollick: 2,
  bollock: 2,
  bollocks: 2,
  bomb: 0,
  bombers: 0,
  bombing: 0,
  bombs: 0,
  bomd: 0,
  bondage: 1,
  boner: 2,
  bong: 2,
  boob: 1,
  boobies: 2,
  boobs: 1,
  booby: 2,
  boody: 2,
  boom: 0,
  boong: 2,
  boonga: 2,
  boongas: 2,
  boongs: 2,
  boonie: 2,
  boonies: 2,
  bootlip: 2,
  bootlips: 2,
  booty: 2,
  bootycall: 2,
  bosch: 0,
  bosche: 2,
  bosches: 2,
  boschs: 2,
  "bounty bar": 1,
  "bounty bars": 1,
  bountybar: 1,
  bra: 0,
  brea5t: 2,
  breast: 0,
  breastjob: 2,
  breastlover: 2,
  breastman: 2,
  brothel: 1,
  brownie: 0,
  brownies: 0,
  buddhahead: 2,
  buddhaheads: 2,
  buffies: 2,
  buffy: 0,
  bufter: 2,
  bufty: 2,
  bugger: 2,
  buggered: 2,
  buggery: 2,
  bule: 2,
  bules: 2,
  bullcrap: 2,
  bulldike: 2,
  bulldyke: 2,
  bullshit: 2,
  "bum boy": 2,
  "bum chum": 2,
  "bum robber": 2,
  bumblefuck: 2,
  bumfuck: 2,
  bung: 2,
  bunga: 2,
  bungas: 2,
  bunghole: 2,
  buried: 0,
  burn: 0,
  "burr head": 2,
  "burr heads": 2,
  burrhead: 2,
  burrheads: 2,
  butchbabes: 2,
  butchdike: 2,
  butchdyke: 2,
  butt: 0,
  buttbang: 2,
  buttface: 2,
  buttfuck: 2,
  buttfucker: 2,
  buttfuckers: 2,
  butthead: 2,
  buttman: 2,
  buttmunch: 2,
  buttmuncher: 2,
  buttpirate: 2,
  buttplug: 1,
  buttstain: 2,
  byatch: 2,
  cacker: 2,
  "camel jockey": 2,
  "camel jockeys": 2,
  cameljockey: 2,
  cameltoe: 2,
  canadian: 0,
  cancer: 0,
  carpetmuncher: 2,
  carruth: 2,
  catholic: 0,
  catholics: 0,
  cemetery: 0,
  chav: 2,
  "cheese eating surrender monkey": 2,
  "cheese eating surrender monkies": 2,
  "cheeseeating surrender monkey": 2,
  "cheeseeating surrender monkies": 2,
  cheesehead: 2,
  cheeseheads: 2,
  cherrypopper: 2,
  "chi chi man": 2,
  chickslick: 2,
  childrens: 0,
  chin: 0,
  "china swede": 2,
  "china swedes": 2,
  chinaman: 2,
  chinamen: 2,
  chinaswede: 2,
  chinaswedes: 2,
  chinese: 0,
  "ching chong": 2,
  "ching chongs": 2,
  chingchong: 2,
  chingchongs: 2,
  chink: 2,
  chinks: 2,
  chinky: 2,
  choad: 2,
  chode: 2,
  chonkies: 2,
  chonky: 2,
  chonkys: 2,
  christ: 0,
  "christ killer": 2,
  "christ killers": 2,
  christian: 0,
  chug: 2,
  chugs: 2,
  chunger: 2,
  chungers: 2,
  chunkies: 2,
  chunky: 2,
  chunkys: 2,
  church: 0,
  cigarette: 0,
  cigs: 0,
  clamdigger: 2,
  clamdiver: 2,
  clansman: 2,
  clansmen: 2,
  clanswoman: 2,
  clanswomen: 2,
  clit: 1,
  clitoris: 1,
  clogwog: 2,
  cocaine: 1,
  cock: 1,
  cockblock: 2,
  cockblocker: 2,
  cockcowboy: 2,
  cockfight: 2,
  cockhead: 2,
  cockknob: 2,
  cocklicker: 2,
  cocklover: 2,
  cocknob: 2,
  cockqueen: 2,
  cockrider: 2,
  cocksman: 2,
  cocksmith: 2,
  cocksmoker: 2,
  cocksucer: 2,
  cocksuck: 2,
  cocksucked: 2,
  cocksucker: 2,
  cocksucking: 2,
  cocktail: 0,
  cocktease: 2,
  cocky: 2,
  coconut: 0,
  coconuts: 0,
  cohee: 2,
  coitus: 1,
  color: 0,
  colored: 0,
  coloured: 0,
  commie: 2,
  communist: 0,
  condom: 1,
  conservative: 0,
  conspiracy: 0,
  coolie: 2,
  coolies: 2,
  cooly: 2,
  coon: 2,
  "coon ass": 2,
  "coon asses": 2,
  coonass: 2,
  coonasses: 2,
  coondog: 2,
  coons: 2,
  copulate: 1,
  cornhole: 2,
  corruption: 0,
  cra5h: 1,
  crabs: 0,
  crack: 1,
  cracka: 2,
  cracker: 1,
  crackpipe: 1,
  crackwhore: 2,
  crap: 2,
  crapola: 2,
  crapper: 2,
  crappy: 2,
  crash: 0,
  creamy: 0,
  crime: 0,
  crimes: 0,
  criminal: 0,
  criminals: 0,
  crotch: 1,
  crotchjockey: 2,
  crotchmonkey: 2,
  crotchrot: 2,
  cum: 2,
  cumbubble: 2,
  cumfest: 2,
  cumjockey: 2,
  cumm: 2,
  cummer: 2,
  cumming: 2,
  cummings: 1,
  cumquat: 2,
  cumqueen: 2,
  cumshot: 2,
  cunilingus: 1,
  cunillingus: 1,
  cunn: 2,
  cunnilingus: 1,
  cunntt: 2,
  cunt: 2,
  cunteyed: 2,
  cuntfuck: 2,
  cuntfucker: 2,
  cuntlick: 2,
  cuntlicker: 2,
  cuntlicking: 2,
  cuntsucker: 2,
  "curry muncher": 2,
  "curry munchers": 2,
  currymuncher: 2,
  currymunchers: 2,
  cushi: 2,
  cushis: 2,
  cybersex: 1,
  cyberslimer: 2,
  dago: 2,
  dagos: 2,
  dahmer: 2,
  dammit: 2,
  damn: 1,
  damnation: 1,
  damnit: 2,
  darkey: 2,
  darkeys: 2,
  darkie: 2,
  darkies: 2,
  darky: 2,
  datnigga: 2,
  dead: 0,
  deapthroat: 2,
  death: 0,
  deepthroat: 2,
  defecate: 1,
  dego: 2,
  degos: 2,
  demon: 1,
  deposit: 0,
  desire: 0,
  destroy: 0,
  deth: 0,
  devil: 1,
  devilworshipper: 1,
  "diaper head": 2,
  "diaper heads": 2,
  diaperhead: 2,
  diaperheads: 2,
  dick: 1,
  dickbrain: 2,
  dickforbrains: 2,
  dickhead: 2,
  dickless: 2,
  dicklick: 2,
  dicklicker: 2,
  dickman: 2,
  dickwad: 2,
  dickweed: 2,
  diddle: 2,
  die: 0,
  died: 0,
  dies: 0,
  dike: 1,
  dildo: 1,
  dingleberry: 2,
  dink: 2,
  dinks: 2,
  dipshit: 2,
  dipstick: 2,
  dirty: 0,
  disease: 0,
  diseases: 0,
  disturbed: 0,
  dive: 0,
  dix: 2,
  dixiedike: 2,
  dixiedyke: 2,
  doggiestyle: 2,
  doggystyle: 2,
  dong: 2,
  doodoo: 2,
  doom: 0,
  dope: 2,
  "dot head": 2,
  "dot heads": 2,
  dothead: 2,
  dotheads: 2,
  dragqueen: 2,
  dragqween: 2,
  dripdick: 2,
  drug: 1,
  drunk: 1,
  drunken: 1,
  dumb: 2,
  dumbass: 2,
  dumbbitch: 2,
  dumbfuck: 2,
  "dune coon": 2,
  "dune coons": 2,
  dyefly: 2,
  dyke: 1,
  easyslut: 2,
  eatballs: 2,
  eatme: 2,
  eatpussy: 2,
  ecstacy: 0,
  "eight ball": 2,
  "eight balls": 2,
  ejaculate: 1,
  ejaculated: 1,
  ejaculating: 1,
  ejaculation: 1,
  enema: 1,
  enemy: 0,
  erect: 0,
  erection: 1,
  ero: 2,
  escort: 0,
  esqua: 2,
  ethiopian: 0,
  ethnic: 0,
  european: 0,
  evl: 2,
  excrement: 1,
  execute: 0,
  executed: 0,
  execution: 0,
  executioner: 0,
  exkwew: 2,
  explosion: 0,
  facefucker: 2,
  faeces: 2,
  fag: 1,
  fagging: 2,
  faggot: 2,
  fagot: 2,
  failed: 0,
  failure: 0,
  fairies: 0,
  fairy: 0,
  faith: 0,
  fannyfucker: 2,
  fart: 1,
  farted: 1,
  farting: 1,
  farty: 2,
  fastfuck: 2,
  fat: 0,
  fatah: 2,
  fatass: 2,
  fatfuck: 2,
  fatfucker: 2,
  fatso: 2,
  fckcum: 2,
  fear: 0,
  feces: 1,
  felatio: 1,
  felch: 2,
  felcher: 2,
  felching: 2,
  fellatio: 2,
  feltch: 2,
  feltcher: 2,
  feltching: 2,
  fetish: 1,
  fight: 0,
  filipina: 0,
  filipino: 0,
  fingerfood: 1,
  fingerfuck: 2,
  fingerfucked: 2,
  fingerfucker: 2,
  fingerfuckers: 2,
  fingerfucking: 2,
  fire: 0,
  firing: 0,
  fister: 2,
  fistfuck: 2,
  fistfucked: 2,
  fistfucker: 2,
  fistfucking: 2,
  fisting: 2,
  flamer: 1,
  flange: 2,
  flasher: 1,
  flatulence: 1,
  floo: 2,
  flydie: 2,
  flydye: 2,
  fok: 2,
  fondle: 1,
  footaction: 1,
  footfuck: 2,
  footfucker: 2,
  footlicker: 2,
  footstar: 2,
  fore: 0,
  foreskin: 1,
  forni: 2,
  fornicate: 1,
  foursome: 1,
  fourtwenty: 1,
  fraud: 0,
  freakfuck: 2,
  freakyfucker: 2,
  freefuck: 2,
  fruit: 0,
  fruitcake: 1,
  fu: 2,
  fubar: 2,
  fuc: 2,
  fucck: 2,
  fuck: 2,
  fucka: 2,
  fuckable: 2,
  fuckbag: 2,
  fuckbook: 2,
  fuckbuddy: 2,
  fucked: 2,
  fuckedup: 2,
  fucker: 2,
  fuckers: 2,
  fuckface: 2,
  fuckfest: 2,
  fuckfreak: 2,
  fuckfriend: 2,
  fuckhead: 2,
  fuckher: 2,
  fuckin: 2,
  fuckina: 2,
  fucking: 2,
  fuckingbitch: 2,
  fuckinnuts: 2,
  fuckinright: 2,
  fuckit: 2,
  fuckknob: 2,
  fuckme: 2,
  fuckmehard: 2,
  fuckmonkey: 2,
  fuckoff: 2,
  fuckpig: 2,
  fucks: 2,
  fucktard: 2,
  fuckwhore: 2,
  fuckyou: 2,
  "fudge packer": 2,
  fudgepacker: 2,
  fugly: 2,
  fuk: 2,
  fuks: 2,
  funeral: 0,
  funfuck: 2,
  fungus: 0,
  fuuck: 2,
  gable: 1,
  gables: 2,
  gangbang: 2,
  gangbanged: 2,
  gangbanger: 2,
  gangsta: 2,
  "gator bait": 2,
  gatorbait: 2,
  gay: 0,
  gaymuthafuckinwhore: 2,
  gaysex: 2,
  geez: 2,
  geezer: 2,
  geni: 2,
  genital: 1,
  german: 0,
  getiton: 2,
  gin: 0,
  ginzo: 2,
  ginzos: 2,
  gipp: 2,
  gippo: 2,
  gippos: 2,
  gipps: 2,
  girls: 0,
  givehead: 2,
  glazeddonut: 2,
  gob: 1,
  god: 1,
  godammit: 2,
  goddamit: 2,
  goddammit: 2,
  goddamn: 2,
  goddamned: 2,
  goddamnes: 2,
  goddamnit: 2,
  goddamnmuthafucker: 2,
  goldenshower: 2,
  golliwog: 2,
  golliwogs: 2,
  gonorrehea: 2,
  gonzagas: 1,
  gook: 2,
  "gook eye": 2,
  "gook eyes": 2,
  gookeye: 2,
  gookeyes: 2,
  gookies: 2,
  gooks: 2,
  gooky: 2,
  gora: 2,
  goras: 2,
  gotohell: 2,
  goy: 1,
  goyim: 1,
  greaseball: 2,
  greaseballs: 2,
  greaser: 2,
  greasers: 2,
  gringo: 2,
  gringos: 2,
  groe: 1,
  groid: 2,
  groids: 2,
  gross: 1,
  grostulation: 1,
  gub: 1,
  gubba: 2,
  gubbas: 2,
  gubs: 2,
  guinea: 1,
  guineas: 1,
  guizi: 1,
  gummer: 2,
  gun: 0,
  gwailo: 2,
  gwailos: 2,
  gweilo: 2,
  gweilos: 2,
  gyopo: 2,
  gyopos: 2,
  gyp: 2,
  gyped: 2,
  gypo: 2,
  gypos: 2,
  gypp: 2,
  gypped: 2,
  gyppie: 2,
  gyppies: 2,
  gyppo: 2,
  gyppos: 2,
  gyppy: 2,
  gyppys: 2,
  gypsies: 2,
  gypsy: 2,
  gypsys: 2,
  hadji: 2,
  hadjis: 2,
  hairyback: 2,
  hairybacks: 2,
  haji: 2,
  hajis: 2,
  hajji: 2,
  hajjis: 2,
  "half breed": 2,
  "half caste": 2,
  halfbreed: 2,
  halfcaste: 2,
  hamas: 1,
  handjob: 2,
  haole: 2,
  haoles: 2,
  hapa: 2,
  harder: 0,
  hardon: 2,
  harem: 0,
  headfuck: 2,
  headlights: 0,
  hebe: 2,
  hebephila: 1,
  hebephile: 1,
  hebephiles: 1,
  hebephilia: 1,
  hebephilic: 1,
  hebes: 2,
  heeb: 2,
  heebs: 2,
  hell: 0,
  henhouse: 0,
  heroin: 1,
  herpes: 1,
  heterosexual: 0,
  hijack: 0,
  hijacker: 0,
  hijacking: 0,
  hillbillies: 2,
  hillbilly: 2,
  hindoo: 2,
  hiscock: 2,
  hitler: 1,
  hitlerism: 2,
  hitlerist: 2,
  hiv: 1,
  ho: 2,
  hobo: 2,
  hodgie: 2,
  hoes: 2,
  hole: 0,
  holestuffer: 2,
  homicide: 1,
  homo: 2,
  homobangers: 2,
  homosexual: 1,
  honger: 2,
  honk: 0,
  honkers: 2,
  honkey: 2,
  honkeys: 2,
  honkie: 2,
  honkies: 2,
  honky: 2,
  hook: 0,
  hooker: 2,
  hookers: 2,
  hooters: 2,
  hore: 2,
  hori: 2,
  horis: 2,
  hork: 2,
  horn: 0,
  horney: 2,
  horniest: 2,
  horny: 1,
  horseshit: 2,
  hosejob: 2,
  hoser: 2,
  hostage: 0,
  hotdamn: 2,
  hotpussy: 2,
  hottotrot: 2,
  hummer: 0,
  hun: 0,
  huns: 0,
  husky: 0,
  hussy: 2,
  hustler: 0,
  hymen: 1,
  hymie: 2,
  hymies: 2,
  iblowu: 2,
  idiot: 2,
  ike: 1,
  ikes: 1,
  ikey: 1,
  ikeymo: 2,
  ikeymos: 2,
  ikwe: 2,
  illegal: 0,
  illegals: 1,
  incest: 1,
  indon: 2,
  indons: 2,
  injun: 2,
  injuns: 2,
  insest: 2,
  intercourse: 1,
  interracial: 1,
  intheass: 2,
  inthebuff: 2,
  israel: 0,
  israeli: 0,
  israels: 0,
  italiano: 1,
  itch: 0,
  jackass: 2,
  jackoff: 2,
  jackshit: 2,
  jacktheripper: 2,
  jade: 0,
  jap: 2,
  japanese: 0,
  japcrap: 2,
  japie: 2,
  japies: 2,
  japs: 2,
  jebus: 2,
  jeez: 2,
  jerkoff: 2,
  jerries: 1,
  jerry: 0,
  jesus: 1,
  jesuschrist: 1,
  jew: 0,
  jewboy: 2,
  jewed: 2,
  jewess: 2,
  jewish: 0,
  jig: 2,
  jiga: 2,
  jigaboo: 2,
  jigaboos: 2,
  jigarooni: 2,
  jigaroonis: 2,
  jigg: 2,
  jigga: 2,
  jiggabo: 2,
  jiggabos: 2,
  jiggas: 2,
  jigger: 2,
  jiggers: 2,
  jiggs: 2,
  jiggy: 2,
  jigs: 2,
  jihad: 1,
  jijjiboo: 2,
  jijjiboos: 2,
  jimfish: 2,
  jism: 2,
  jiz: 2,
  jizim: 2,
  jizjuice: 2,
  jizm: 2,
  jizz: 2,
  jizzim: 2,
  jizzum: 2,
  joint: 0,
  juggalo: 2,
  jugs: 0,
  "jungle bunnies": 2,
  "jungle bunny": 2,
  junglebunny: 2,
  kacap: 2,
  kacapas: 2,
  kacaps: 2,
  kaffer: 2,
  kaffir: 2,
  kaffre: 2,
  kafir: 2,
  kanake: 2,
  katsap: 2,
  katsaps: 2,
  khokhol: 2,
  khokhols: 2,
  kid: 0,
  kigger: 2,
  kike: 2,
  kikes: 2,
  kill: 0,
  killed: 0,
  killer: 0,
  killing: 0,
  kills: 0,
  kimchi: 0,
  kimchis: 2,
  kink: 1,
  kinky: 1,
  kissass: 2,
  kkk: 2,
  klansman: 2,
  klansmen: 2,
  klanswoman: 2,
  klanswomen: 2,
  knife: 0,
  knockers: 1,
  kock: 1,
  kondum: 2,
  koon: 2,
  kotex: 1,
  krap: 2,
  krappy: 2,
  kraut: 1,
  krauts: 2,
  kuffar: 2,
  kum: 2,
  kumbubble: 2,
  kumbullbe: 2,
  kummer: 2,
  kumming: 2,
  kumquat: 2,
  kums: 2,
  kunilingus: 2,
  kunnilingus: 2,
  kunt: 2,
  kushi: 2,
  kushis: 2,
  kwa: 2,
  "kwai lo": 2,
  "kwai los": 2,
  ky: 1,
  kyke: 2,
  kykes: 2,
  kyopo: 2,
  kyopos: 2,
  lactate: 1,
  laid: 0,
  lapdance: 1,
  latin: 0,
  lebo: 2,
  lebos: 2,
  lesbain: 2,
  lesbayn: 2,
  lesbian: 0,
  lesbin: 2,
  lesbo: 2,
  lez: 2,
  lezbe: 2,
  lezbefriends: 2,
  lezbo: 2,
  lezz: 2,
  lezzo: 2,
  liberal: 0,
  libido: 1,
  licker: 1,
  lickme: 2,
  lies: 0,
  limey: 2,
  limpdick: 2,
  limy: 2,
  lingerie: 0,
  liquor: 1,
  livesex: 2,
  loadedgun: 2,
  lolita: 1,
  looser: 2,
  loser: 2,
  lotion: 0,
  lovebone: 2,
  lovegoo: 2,
  lovegun: 2,
  lovejuice: 2,
  lovemuscle: 2,
  lovepistol: 2,
  loverocket: 2,
  lowlife: 2,
  lsd: 1,
  lubejob: 2,
  lubra: 2,
  lucifer: 0,
  luckycammeltoe: 2,
  lugan: 2,
  lugans: 2,
  lynch: 1,
  mabuno: 2,
  mabunos: 2,
  macaca: 2,
  macacas: 2,
  mad: 0,
  mafia: 1,
  magicwand: 2,
  mahbuno: 2,
  mahbunos: 2,
  mams: 2,
  manhater: 2,
  manpaste: 2,
  marijuana: 1,
  mastabate: 2,
  mastabater: 2,
  masterbate: 2,
  masterblaster: 2,
  mastrabator: 2,
  masturbate: 2,
  masturbating: 2,
  mattressprincess: 2,
  "mau mau": 2,
  "mau maus": 2,
  maumau: 2,
  maumaus: 2,
  meatbeatter: 2,
  meatrack: 2,
  meth: 1,
  mexican: 0,
  mgger: 2,
  mggor: 2,
  mick: 1,
  mickeyfinn: 2,
  mideast: 0,
  milf: 2,
  minority: 0,
  mockey: 2,
  mockie: 2,
  mocky: 2,
  mofo: 2,
  moky: 2,
  moles: 0,
  molest: 1,
  molestation: 1,
  molester: 1,
  molestor: 1,
  moneyshot: 2,
  "moon cricket": 2,
  "moon crickets": 2,
  mooncricket: 2,
  mooncrickets: 2,
  mormon: 0,
  moron: 2,
  moskal: 2,
  moskals: 2,
  moslem: 2,
  mosshead: 2,
  mothafuck: 2,
  mothafucka: 2,
  mothafuckaz: 2,
  mothafucked: 2,
  mothafucker: 2,
  mothafuckin: 2,
  mothafucking: 2,
  mothafuckings: 2,
  motherfuck: 2,
  motherfucked: 2,
  motherfucker: 2,
  motherfuckin: 2,
  motherfucking: 2,
  motherfuckings: 2,
  motherlovebone: 2,
  muff: 2,
  muffdive: 2,
  muffdiver: 2,
  muffindiver: 2,
  mufflikcer: 2,
  mulatto: 2,
  muncher: 2,
  munt: 2,
  murder: 1,
  murderer: 1,
  muslim: 0,
  mzungu: 2,
  mzungus: 2,
  naked: 0,
  nancy: 0,
  narcotic: 1,
  nasty: 0,
  nastybitch: 2,
  nastyho: 2,
  nastyslut: 2,
  nastywhore: 2,
  nazi: 1,
  necro: 1,
  negres: 2,
  negress: 2,
  negro: 2,
  negroes: 2,
  negroid: 2,
  negros: 2,
  nig: 2,
  nigar: 2,
  nigars: 2,
  niger: 0,
  nigerian: 1,
  nigerians: 1,
  nigers: 2,
  nigette: 2,
  nigettes: 2,
  nigg: 2,
  nigga: 2,
  niggah: 2,
  niggahs: 2,
  niggar: 2,
  niggaracci: 2,
  niggard: 2,
  niggarded: 2,
  niggarding: 2,
  niggardliness: 2,
  niggardlinesss: 2,
  niggardly: 0,
  niggards: 2,
  niggars: 2,
  niggas: 2,
  niggaz: 2,
  nigger: 2,
  niggerhead: 2,
  niggerhole: 2,
  niggers: 2,
  niggle: 2,
  niggled: 2,
  niggles: 2,
  niggling: 2,
  nigglings: 2,
  niggor: 2,
  niggress: 2,
  niggresses: 2,
  nigguh: 2,
  nigguhs: 2,
  niggur: 2,
  niggurs: 2,
  niglet: 2,
  nignog: 2,
  nigor: 2,
  nigors: 2,
  nigr: 2,
  nigra: 2,
  nigras: 2,
  nigre: 2,
  nigres: 2,
  nigress: 2,
  nigs: 2,
  nip: 2,
  nipple: 1,
  nipplering: 1,
  nittit: 2,
  nlgger: 2,
  nlggor: 2,
  nofuckingway: 2,
  nook: 1,
  nookey: 2,
  nookie: 2,
  noonan: 2,
  nooner: 1,
  nude: 1,
  nudger: 2,
  nuke: 1,
  nutfucker: 2,
  nymph: 1,
  ontherag: 2,
  oral: 1,
  oreo: 0,
  oreos: 0,
  orga: 2,
  orgasim: 2,
  orgasm: 1,
  orgies: 1,
  orgy: 1,
  osama: 0,
  paddy: 1,
  paederastic: 1,
  paederasts: 1,
  paederasty: 1,
  paki: 2,
  pakis: 2,
  palesimian: 2,
  palestinian: 0,
  "pancake face": 2,
  "pancake faces": 2,
  pansies: 2,
  pansy: 2,
  panti: 2,
  panties: 0,
  payo: 2,
  pearlnecklace: 1,
  peck: 1,
  pecker: 1,
  peckerwood: 2,
  pederastic: 1,
  pederasts: 1,
  pederasty: 1,
  pedo: 2,
  pedophile: 1,
  pedophiles: 1,
  pedophilia: 1,
  pedophilic: 1,
  pee: 1,
  peehole: 2,
  peepee: 2,
  peepshow: 1,
  peepshpw: 2,
  pendy: 1,
  penetration: 1,
  peni5: 2,
  penile: 1,
  penis: 1,
  penises: 1,
  penthouse: 0,
  period: 0,
  perv: 2,
  phonesex: 1,
  phuk: 2,
  phuked: 2,
  phuking: 2,
  phukked: 2,
  phukking: 2,
  phungky: 2,
  phuq: 2,
  pi55: 2,
  picaninny: 2,
  piccaninny: 2,
  pickaninnies: 2,
  pickaninny: 2,
  piefke: 2,
  piefkes: 2,
  piker: 2,
  pikey: 2,
  piky: 2,
  "pillow biter": 2,
  pimp: 2,
  pimped: 2,
  pimper: 2,
  pimpjuic: 2,
  pimpjuice: 2,
  pimpsimp: 2,
  pindick: 2,
  piss: 2,
  pissed: 2,
  pisser: 2,
  pisses: 2,
  pisshead: 2,
  pissin: 2,
  pissing: 2,
  pissoff: 2,
  pistol: 1,
  pixie: 1,
  pixy: 1,
  playboy: 1,
  playgirl: 1,
  pocha: 2,
  pochas: 2,
  pocho: 2,
  pochos: 2,
  pocketpool: 2,
  pohm: 2,
  pohms: 2,
  polack: 2,
  polacks: 2,
  pollock: 2,
  pollocks: 2,
  pom: 2,
  pommie: 2,
  "pommie grant": 2,
  "pommie grants": 2,
  pommies: 2,
  pommy: 2,
  poms: 2,
  poo: 2,
  poof: 2,
  poofta: 2,
  poofter: 2,
  poon: 2,
  poontang: 2,
  poop: 2,
  pooper: 2,
  pooperscooper: 2,
  pooping: 2,
  poorwhitetrash: 2,
  popimp: 2,
  "porch monkey": 2,
  "porch monkies": 2,
  porchmonkey: 2,
  porn: 1,
  pornflick: 1,
  pornking: 2,
  porno: 1,
  pornography: 1,
  pornprincess: 2,
  pot: 0,
  poverty: 0,
  "prairie nigger": 2,
  "prairie niggers": 2,
  premature: 0,
  pric: 2,
  prick: 2,
  prickhead: 2,
  primetime: 0,
  propaganda: 0,
  pros: 0,
  prostitute: 1,
  protestant: 1,
  pu55i: 2,
  pu55y: 2,
  pube: 1,
  pubic: 1,
  pubiclice: 2,
  pud: 2,
  pudboy: 2,
  pudd: 2,
  puddboy: 2,
  puke: 2,
  puntang: 2,
  purinapricness: 2,
  puss: 2,
  pussie: 2,
  pussies: 2,
  pussy: 1,
  pussycat: 1,
  pussyeater: 2,
  pussyfucker: 2,
  pussylicker: 2,
  pussylips: 2,
  pussylover: 2,
  pussypounder: 2,
  pusy: 2,
  quashie: 2,
  que: 0,
  queef: 2,
  queer: 1,
  quickie: 2,
  quim: 2,
  ra8s: 2,
  rabbi: 0,
  racial: 0,
  racist: 1,
  radical: 1,
  radicals: 1,
  raghead: 2,
  ragheads: 2,
  randy: 1,
  rape: 1,
  raped: 1,
  raper: 2,
  rapist: 1,
  rearend: 2,
  rearentry: 2,
  rectum: 1,
  redleg: 2,
  redlegs: 2,
  redlight: 0,
  redneck: 2,
  rednecks: 2,
  redskin: 2,
  redskins: 2,
  reefer: 2,
  reestie: 2,
  refugee: 0,
  reject: 0,
  remains: 0,
  rentafuck: 2,
  republican: 0,
  rere: 2,
  retard: 2,
  retarded: 2,
  ribbed: 1,
  rigger: 2,
  rimjob: 2,
  rimming: 2,
  roach: 0,
  robber: 0,
  "round eyes": 2,
  roundeye: 2,
  rump: 0,
  russki: 2,
  russkie: 2,
  sadis: 2,
  sadom: 2,
  sambo: 2,
  sambos: 2,
  samckdaddy: 2,
  "sand nigger": 2,
  "sand niggers": 2,
  sandm: 2,
  sandnigger: 2,
  satan: 1,
  scag: 1,
  scallywag: 2,
  scat: 1,
  schlong: 2,
  schvartse: 2,
  schvartsen: 2,
  schwartze: 2,
  schwartzen: 2,
  screw: 1,
  screwyou: 2,
  scrotum: 1,
  scum: 1,
  semen: 1,
  seppo: 2,
  seppos: 2,
  septic: 1,
  septics: 1,
  servant: 0,
  sex: 1,
  sexed: 2,
  sexfarm: 2,
  sexhound: 2,
  sexhouse: 1,
  sexing: 2,
  sexkitten: 2,
  sexpot: 2,
  sexslave: 2,
  sextogo: 2,
  sextoy: 1,
  sextoys: 1,
  sexual: 1,
  sexually: 1,
  sexwhore: 2,
  sexy: 1,
  sexymoma: 2,
  sexyslim: 2,
  shag: 1,
  shaggin: 2,
  shagging: 2,
  shat: 2,
  shav: 2,
  shawtypimp: 2,
  sheeney: 2,
  shhit: 2,
  shiksa: 2,
  shinola: 1,
  shit: 1,
  shitcan: 2,
  shitdick: 2,
  shite: 2,
  shiteater: 2,
  shited: 2,
  shitface: 2,
  shitfaced: 2,
  shitfit: 2,
  shitforbrains: 2,
  shitfuck: 2,
  shitfucker: 2,
  shitfull: 2,
  shithapens: 2,
  shithappens: 2,
  shithead: 2,
  shithouse: 2,
  shiting: 2,
  shitlist: 2,
  shitola: 2,
  shitoutofluck: 2,
  shits: 2,
  shitstain: 2,
  shitted: 2,
  shitter: 2,
  shitting: 2,
  shitty: 2,
  shoot: 0,
  shooting: 0,
  shortfuck: 2,
  showtime: 0,
  shylock: 2,
  shylocks: 2,
  sick: 0,
  sissy: 2,
  sixsixsix: 2,
  sixtynine: 2,
  sixtyniner: 2,
  skank: 2,
  skankbitch: 2,
  skankfuck: 2,
  skankwhore: 2,
  skanky: 2,
  skankybitch: 2,
  skankywhore: 2,
  skinflute: 2,
  skum: 2,
  skumbag: 2,
  skwa: 2,
  skwe: 2,
  slant: 0,
  slanteye: 2,
  slanty: 2,
  slapper: 2,
  slaughter: 1,
  slav: 0,
  slave: 2,
  slavedriver: 2,
  sleezebag: 2,
  sleezeball: 2,
  slideitin: 2,
  slime: 0,
  slimeball: 2,
  slimebucket: 2,
  slope: 0,
  slopehead: 2,
  slopeheads: 2,
  sloper: 2,
  slopers: 2,
  slopes: 0,
  slopey: 2,
  slopeys: 2,
  slopies: 2,
  slopy: 2,
  slut: 2,
  sluts: 2,
  slutt: 2,
  slutting: 2,
  slutty: 2,
  slutwear: 2,
  slutwhore: 2,
  smack: 1,
  smackthemonkey: 2,
  smut: 2,
  snatch: 1,
  snatchpatch: 2,
  snigger: 0,
  sniggered: 0,
  sniggering: 0,
  sniggers: 1,
  sniper: 0,
  snot: 0,
  snowback: 2,
  snownigger: 2,
  sob: 0,
  sod: 0,
  sodom: 1,
  sodomise: 2,
  sodomite: 1,
  sodomize: 2,
  sodomy: 2,
  sonofabitch: 2,
  sonofbitch: 2,
  sooties: 2,
  sooty: 2,
  sos: 0,
  soviet: 0,
  spa: 0,
  spade: 1,
  spades: 1,
  spaghettibender: 2,
  spaghettinigger: 2,
  spank: 1,
  spankthemonkey: 2,
  spearchucker: 2,
  spearchuckers: 2,
  sperm: 1,
  spermacide: 2,
  spermbag: 2,
  spermhearder: 2,
  spermherder: 2,
  spic: 2,
  spick: 2,
  spicks: 2,
  spics: 2,
  spig: 2,
  spigotty: 2,
  spik: 2,
  spit: 2,
  spitter: 2,
  splittail: 2,
  spooge: 2,
  spreadeagle: 2,
  spunk: 2,
  spunky: 2,
  sqeh: 2,
  squa: 2,
  squarehead: 2,
  squareheads: 2,
  squaw: 2,
  squinty: 2,
  stagg: 1,
  stiffy: 1,
  strapon: 1,
  stringer: 2,
  stripclub: 2,
  stroke: 0,
  stroking: 1,
  stuinties: 2,
  stupid: 2,
  stupidfuck: 2,
  stupidfucker: 2,
  suck: 1,
  suckdick: 2,
  sucker: 2,
  suckme: 2,
  suckmyass: 2,
  suckmydick: 2,
  suckmytit: 2,
  suckoff: 2,
  suicide: 1,
  swallow: 1,
  swallower: 2,
  swalow: 2,
  "swamp guinea": 2,
  "swamp guineas": 2,
  swastika: 1,
  sweetness: 0,
  syphilis: 1,
  taboo: 0,
  tacohead: 2,
  tacoheads: 2,
  taff: 2,
  tampon: 0,
  tang: 2,
  tantra: 1,
  "tar babies": 2,
  "tar baby": 2,
  tarbaby: 2,
  tard: 2,
  teat: 1,
  terror: 0,
  terrorist: 1,
  teste: 2,
  testicle: 1,
  testicles: 1,
  thicklip: 2,
  thicklips: 2,
  thirdeye: 2,
  thirdleg: 2,
  threesome: 1,
  threeway: 2,
  "timber nigger": 2,
  "timber niggers": 2,
  timbernigger: 2,
  tinker: 2,
  tinkers: 2,
  tinkle: 1,
  tit: 1,
  titbitnipply: 2,
  titfuck: 2,
  titfucker: 2,
  titfuckin: 2,
  titjob: 2,
  titlicker: 2,
  titlover: 2,
  tits: 1,
  tittie: 2,
  titties: 2,
  titty: 2,
  tnt: 1,
  toilet: 0,
  tongethruster: 2,
  tongue: 0,
  tonguethrust: 2,
  tonguetramp: 2,
  tortur: 2,
  torture: 1,
  tosser: 2,
  "towel head": 2,
  "towel heads": 2,
  towelhead: 2,
  trailertrash: 2,
  tramp: 1,
  trannie: 2,
  tranny: 2,
  transexual: 0,
  transsexual: 0,
  transvestite: 2,
  trap: 1,
  triplex: 2,
  trisexual: 1,
  trojan: 0,
  trots: 1,
  tuckahoe: 2,
  tunneloflove: 2,
  turd: 1,
  turnon: 2,
  twat: 2,
  twink: 2,
  twinkie: 2,
  twobitwhore: 2,
  uck: 2,
  uk: 0,
  ukrop: 2,
  "uncle tom": 2,
  unfuckable: 2,
  upskirt: 2,
  uptheass: 2,
  upthebutt: 2,
  urinary: 0,
  urinate: 0,
  urine: 0,
  usama: 2,
  uterus: 1,
  vagina: 1,
  vaginal: 1,
  vatican: 0,
  vibr: 2,
  vibrater: 2,
  vibrator: 1,
  vietcong: 0,
  violence: 0,
  virgin: 0,
  virginbreaker: 2,
  vomit: 2,
  vulva: 1,
  wab: 2,
  wank: 2,
  wanker: 2,
  wanking: 2,
  waysted: 2,
  weapon: 0,
  weenie: 2,
  weewee: 2,
  welcher: 2,
  welfare: 2,
  wetb: 2,
  wetback: 2,
  wetbacks: 2,
  wetspot: 2,
  whacker: 2,
  whash: 2,
  whigger: 2,
  whiggers: 2,
  whiskey: 0,
  whiskeydick: 2,
  whiskydick: 2,
  whit: 1,
  "white trash": 2,
  whitenigger: 2,
  whites: 1,
  whitetrash: 2,
  whitey: 2,
  whiteys: 2,
  whities: 2,
  whiz: 2,
  whop: 2,
  whore: 2,
  whorefucker: 2,
  whorehouse: 2,
  wigga: 2,
  wiggas: 2,
  wigger: 2,
  wiggers: 2,
  willie: 2,
  williewanker: 2,
  willy: 1,
  wn: 2,
  wog: 2,
  wogs: 2,
  womens: 0,
  wop: 2,
  wtf: 2,
  wuss: 2,
  wuzzie: 2,
  xkwe: 2,
  xtc: 1,
  xxx: 1,
  yank: 2,
  yankee: 1,
  yankees: 1,
  yanks: 2,
  yarpie: 2,
  yarpies: 2,
  yellowman: 2,
  yid: 2,
  yids: 2,
  zigabo: 2,
  zigabos: 2,
  zipperhead: 2,
  zipperheads: 2
};

// web/api/offensive.ts
var wordsOf = (text) => text.trim().split(/\s+/);
var MORE_SLURS = wordsOf(`
  abo chinkie coloreds gip goy goyim homo jewing kraut lezzie lezzy mick moffie mong poove sheeny
  shegetz shikse shkotzim`);
var NOT_FOR_A_CLASSROOM = wordsOf(`
  bum butt cok cox fanny fcuk feck fook fux gay hell jew kill labia lust naked nob sod wang`);
var EVERYDAY_WORDS = wordsOf(`
  assess barf beanbag bluegum bong booby booty bung chug chunky clansman clansmen clanswoman clanswomen
  cockfight cocky cumquat diddle dipstick dong dope dumb eros faeces flange gables geez geezer idiot
  jeez jig jigger kimchis kumquat looser loser mams muff muncher niggle niggled niggling nip nudger
  pansies pansy pollock puke puss reefer rigger scallywag slanty slave sloper slopy sooty spit
  spitter spunky squinty stringer stupid sucker swallower tang tinker torture triplex tuckahoe vomit
  welfare whacker whiz whop yank`);
function wordsToAvoid() {
  const rated = Object.keys(cuss).filter((word) => cuss[word] !== 0);
  return [...rated, ...MORE_SLURS, ...NOT_FOR_A_CLASSROOM].filter(
    (word) => /^[a-z]{3,}$/.test(word)
  );
}

// web/api/seed.ts
var randomSeed = () => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

// web/api/words-types.ts
var DIRECTION_NAMES = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
var TIMING_SECONDS = 5;

// web/library/source.ts
function isSource(value) {
  return typeof value === "string" || value instanceof Uint8Array || Array.isArray(value);
}
function inputFile(name, source, encoding) {
  demand(isSource(source), `${name} must be a string, bytes or an array of lines`);
  if (source instanceof Uint8Array) return { name, bytes: source, encoding };
  if (typeof source === "string") return { name, bytes: new TextEncoder().encode(source) };
  return { name, bytes: new TextEncoder().encode(source.join("\n")), form: "lines" };
}
function isWholeGrid(item) {
  if (Array.isArray(item)) return item.length > 1 && item.every((row) => row?.length > 1);
  return /\S[\r\n]+\S/.test(String(item));
}
function gamesFile(source, encoding) {
  const items = Array.isArray(source) ? source : [];
  const runsOn = (item, at) => isWholeGrid(item) && isWholeGrid(items[at + 1]) && !String(item).endsWith("\n");
  demand(!items.some(runsOn), 'An array holds lines, not grids; join grids with "\\n\\n"');
  return inputFile("games", source, encoding);
}

// web/library/making.ts
function checked(options) {
  demand(
    typeof options === "object" && options !== null && !isSource(options),
    "The options must be an object, such as { seed: 1 }"
  );
  const { size, directions = DIRECTION_NAMES, seed = randomSeed() } = options;
  const { message = "" } = options;
  demandSize(size);
  demand(
    Array.isArray(directions) && directions.length > 0 && directions.every((name) => DIRECTION_NAMES.includes(name)),
    'directions must be an array, such as ["E", "S", "SE"]'
  );
  demand(Number.isSafeInteger(seed) && seed >= 0, "seed must be a whole number from 0 up");
  demand(typeof message === "string", "message must be a string");
  demandEncoding(options.encoding);
  return { size: size && { width: size.width, height: size.height }, directions, seed, message };
}
var makeWordSearch = async (words, options = {}) => {
  const request = { ...checked(options), words: inputFile("words", words, options.encoding) };
  const { signal } = options;
  const host = await libraryHost();
  signal?.throwIfAborted();
  const tools2 = new Remote(host, "wordTools");
  const stop = () => tools2.close(signal?.reason);
  signal?.addEventListener("abort", stop);
  try {
    const made = await tools2.call("make", request, wordsToAvoid());
    if ("problem" in made) throw new ParlourError(made.problem);
    return made;
  } finally {
    signal?.removeEventListener("abort", stop);
    tools2.close();
  }
};

// web/worker/words-job.ts
var SLICE_SECONDS = 0.05;
var LONG_PASS_SECONDS = 1;
var WordsJob = class _WordsJob {
  summary;
  remote;
  constructor(remote, summary) {
    this.remote = remote;
    this.summary = summary;
  }
  /** Reads both files and makes one pass. An abort rejects at once, with the signal's reason. */
  static async start(host, request, { signal, onProgress } = {}) {
    signal?.throwIfAborted();
    const remote = new Remote(host, "wordsSearch", request);
    const stop = () => remote.close(signal?.reason);
    signal?.addEventListener("abort", stop);
    try {
      for (; ; ) {
        const { done, fraction } = await remote.call("search", SLICE_SECONDS);
        if (done) return new _WordsJob(remote, await remote.call("summary"));
        onProgress?.({ fraction });
      }
    } catch (error) {
      remote.close(error);
      throw error;
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  }
  /** With an `area`, the hits are only those that cover a tile in it. */
  game(index, maxHits, area) {
    return this.remote.call("game", index, maxHits, area);
  }
  /** The indexes of the games in which `word` was found. */
  find(word) {
    return this.remote.call("find", word);
  }
  /** Whether a word counts in a game. It refuses text with digits or symbols, as `not-a-word`. */
  settle(game, typed) {
    return this.remote.call("settle", game, typed);
  }
  /** Checks a contest entry against this search. It refuses a file that has no results. */
  judge(results, maxFaults) {
    return this.remote.call("judge", results, maxFaults);
  }
  /** The timing of the passes made so far. */
  timing() {
    return this.remote.call("timing");
  }
  /**
   * Runs the contest's timing loop, during which other calls are still answered. An abort resolves
   * with the timing so far, and a later call goes on from there.
   */
  async time({ signal, onProgress } = {}) {
    let timing = await this.timing();
    if (timing.passes === 1 && timing.seconds - timing.indexSeconds >= LONG_PASS_SECONDS) {
      return timing;
    }
    while (timing.seconds < TIMING_SECONDS && !signal?.aborted) {
      timing = await this.remote.call("repeat", SLICE_SECONDS);
      onProgress?.(timing);
    }
    return timing;
  }
  /** `results.txt` or JSON, with the average time of the passes made so far. */
  async *output(format, listsMissing = true) {
    const output = await this.remote.call("startOutput", format, listsMissing);
    for (; ; ) {
      const chunk = await this.remote.call("moreOutput", output);
      if (chunk.length === 0) return;
      yield chunk;
    }
  }
  close() {
    this.remote.close();
  }
};

// web/library/words.ts
var MOST_HITS = 25e6;
var LONGEST_SHARED_STRING = 10;
async function gather(job, listsMissing, signal) {
  const games = [];
  const missing = [];
  const longWords = /* @__PURE__ */ new Map();
  for await (const piece of job.output("records", listsMissing)) {
    signal?.throwIfAborted();
    for (const record of JSON.parse(new TextDecoder().decode(piece))) {
      if (typeof record === "string") missing.push(record);
      else if ("hits" in record) games.push(record);
      else games.at(-1)?.hits.push(sharingStrings(record, longWords));
    }
  }
  return { games, ...listsMissing && { missing } };
}
function sharingStrings(hit, firstHits) {
  if (hit.entry.length <= LONGEST_SHARED_STRING) return hit;
  const first = firstHits.get(hit.word);
  if (first) return Object.assign(hit, { word: first.word, entry: first.entry });
  firstHits.set(hit.word, hit);
  return hit;
}
function checked2(options) {
  demand(
    typeof options === "object" && !isSource(options),
    'The options must be an object, such as { rule: "boggle" }'
  );
  const { rule = "lines", q, size, accents = "auto", minLength = 1, missing = true } = options;
  demand(["lines", "boggle"].includes(rule), 'rule must be "lines" or "boggle"');
  demand(!q || ["either", "qu", "plain"].includes(q), 'q must be "either", "qu" or "plain"');
  demandSize(size);
  demand(["auto", "keep", "fold"].includes(accents), 'accents must be "auto", "keep" or "fold"');
  demand(isCount(minLength), "minLength must be a whole number from 1 up");
  demand(typeof missing === "boolean", "missing must be true or false");
  demandEncoding(options.encoding);
  return options;
}
async function search(games, words, options = {}) {
  const { rule, q, size, accents, minLength, missing = true, encoding, signal } = checked2(options);
  const request = {
    games: gamesFile(games, encoding),
    words: words === void 0 || words === null ? void 0 : inputFile("words", words, encoding)
  };
  const job = await WordsJob.start(
    await libraryHost(),
    { ...request, rule, q: q || void 0, size: size || void 0, accents, minLength },
    { signal }
  ).catch((error) => {
    demand(error?.problem?.code !== "no-list", "words must be given, as games holds no list");
    throw error;
  });
  try {
    const { points, hitCount, warnings } = job.summary;
    if (hitCount > MOST_HITS) {
      const cause = `the words occur ${hitCount} times, and the library returns at most ${MOST_HITS}; the command line has no such limit`;
      throw refusal("too-many-occurrences", "games", cause);
    }
    return { points, ...await gather(job, missing, signal), warnings };
  } finally {
    job.close();
  }
}
var searchGrids = search;

// web/library/node.ts
var wasm = new URL("../node/parlour.wasm", import.meta.url);
var worker = new URL("../node/worker.js", import.meta.url);
runOn(() => nodeHost({ wasm, worker }));
export {
  ParlourError,
  applyMoves,
  makeWordSearch,
  searchGrids,
  solveDeck
};
