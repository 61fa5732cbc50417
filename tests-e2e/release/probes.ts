// Runs a transcript's inputs on a build, and keeps of each outcome what a program may rely on.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import firstList from "word-list";

/** Of these fields only the type is kept: times vary, and warnings and wording may change. */
const UNPROMISED = ["seconds", "averageSeconds", "cause", "message", "warnings"];

const ONE = "NKGERUHMYJZOERSHSWAJFTEAE";
const TWO = "AMSRNNTLLTEGNAXAHFDIHARTA";

/** Some of these are in each grid that the transcripts read. */
const WORDS = "we\nnu\nzoers\nart\nxk\nzp\npt\nquz\nqua\nquite\ntea\nper\nlat\ndef\nx\n";

/** Every entry of the lists that the transcripts read is in a row of this grid. */
const GRID = `ANTBEECATSDOGEELFOXGNUEMUCOWPIG WEQUIETICECREAMCAFENANDUSTRASSE
  OEUFLODZPHOFINOKDONTWONTXRAYTIS SOFAATBYINTOUPNEWYORKPARISROMEZ
  GAMESETMATCHCARDOSLOBERNZEBRAZZ WORDSEARCHPLAYAEONTHORNZZZZZZZZ`.split(/\s+/);

const ENCODERS = {
  "utf-8": (text) => Buffer.from(text),
  "utf-8, marked": (text) => Buffer.from(`\uFEFF${text}`),
  "utf-16le, marked": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "utf-16be, marked": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

const cleanReadings = {};

const promised = (value) =>
  JSON.stringify(value, (key, field) => (UNPROMISED.includes(key) ? typeof field : field));

const rows = (game) => game.replace(/.{5}/g, "$&\n");
const placeOf = ({ code, line }) => `${code}@${line}`;

/** Standard output, and then the exit status. */
async function shellOutcome(cli, command) {
  const { status, stdout } = await cli.shell(`FIRST_LIST="${firstList}"; ${command}`);
  if (stdout.startsWith("{")) return promised({ status, json: JSON.parse(stdout) });
  return `${stdout.replace(/\d+\.\d{9} secs$/gm, "TIME secs")}[${status}]`;
}

function probesOf(cli, library) {
  const refusal = (error) => {
    if (!error.problem) throw error;
    return `refused: ${placeOf(error.problem)}`;
  };

  /** The grids in a file, or for many just their number; then the points. */
  const grids = (file, options) =>
    library.searchGrids(file, WORDS, options).then(({ games, points }) => {
      const shown = ({ width, height, letters }) => `${width}x${height}:${letters.slice(0, 40)}`;
      const read = games.length > 2 ? `${games.length} games` : games.map(shown).join(" ");
      return `${read}, scoring ${points}`;
    }, refusal);

  /** The words in a file, each with its line. */
  const list = (file) =>
    library.searchGrids(GRID, file).then(({ games: [{ hits }] }) => {
      const inOrder = hits.toSorted((a, b) => a.line - b.line || (a.word < b.word ? -1 : 1));
      return [...new Set(inOrder.map(({ word, line }) => `${word}@${line}`))].join(" ");
    }, refusal);

  /** The decks in a file, each with its number of moves or its problem; then the status. */
  const decks = async (file) => {
    const { status, stdout } = await cli.run("deck - --json --time 60", { input: file });
    const shown = ({ deck, count, error }) => (error ? placeOf(error) : `${deck}:${count}`);
    return [...(stdout ? JSON.parse(stdout).decks.map(shown) : []), `[${status}]`].join(" ");
  };

  /** Whether a file of each kind reads as before, once changed by `save` and encoded. */
  const survives = async (save, encoding = "utf-8") => {
    const readAlike = async (read, text) => {
      const reading = await read(ENCODERS[encoding](save(text)));
      cleanReadings[text] ??= await read(text);
      return reading === cleanReadings[text] ? "same" : reading;
    };
    const verdicts = await Promise.all([
      readAlike(grids, `${ONE}\n${TWO}\n`),
      readAlike(grids, `${rows(ONE)}\n${rows(TWO)}`),
      readAlike(list, "we\n\nQUIET\nice cream\n"),
      readAlike(decks, "CAcaDBdb\n\naA\n"),
    ]);
    return verdicts.join(", ");
  };

  const encoded = (text, encoding) => ENCODERS[encoding](text);
  return { ...library, ONE, TWO, rows, encoded, grids, list, decks, survives };
}

async function expressionOutcome(cli, expression) {
  const library = await import(pathToFileURL(join(cli.build, "library/node.js")));
  const probes = probesOf(cli, library);
  const evaluate = new Function(...Object.keys(probes), `return ${expression}`);
  try {
    const value = await evaluate(...Object.values(probes));
    return typeof value === "string" ? value : promised(value);
  } catch ({ name, problem }) {
    return promised({ rejects: name, problem });
  }
}

/** `cli` is a Workspace. */
export function outcomeOf(cli, input) {
  return (input.startsWith("$") ? shellOutcome : expressionOutcome)(cli, input.slice(2));
}
