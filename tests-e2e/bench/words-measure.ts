// What the word benchmark runs in each JavaScript engine.
import { WordsSearch } from "../../web/api/words-search.ts";

const BATCH_SECONDS = 0.005;

const fileOf = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });

/** The sum of the hash that tests-c/bench/word_peers.c takes of each occurrence. */
function digestOf(search, { gameCount, size: { width: side } }) {
  let digest = 0;
  for (let game = 0; game < gameCount; game++) {
    for (const { line, x, y, direction, path } of search.game(game).hits) {
      const place = (y * side + x) * 8 + (path === undefined ? direction - 1 : 0);
      const hash = Math.imul(Math.imul(line, 0x9e3779b1) ^ ((game << 8) | place), 0x85ebca6b);
      digest = (digest + (hash ^ (hash >>> 15))) >>> 0;
    }
  }
  return digest;
}

/** Searches in a new instance, then repeats for `seconds` and gives a pass in its fastest batch. */
export function measure(module, { games, words, rule, seconds, withDigest }) {
  const request = { games: fileOf("games", games), words: fileOf("words", words), rule };
  const search = new WordsSearch(module, request);
  while (!search.search(1).done);
  const summary = search.summary();
  let before = search.timing();
  let fastest = Infinity;
  for (const end = before.seconds + seconds; before.seconds < end; ) {
    const after = search.repeat(BATCH_SECONDS);
    fastest = Math.min(fastest, (after.seconds - before.seconds) / (after.passes - before.passes));
    before = after;
  }
  return {
    seconds: fastest,
    indexSeconds: search.indexSeconds,
    points: summary.points,
    hitCount: summary.hitCount,
    digest: withDigest ? digestOf(search, summary) : undefined,
  };
}
