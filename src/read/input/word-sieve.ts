// The one loop that touches every byte of a large log: it picks out the words that a table marks, and counts the lines.

export const WORD_SLOTS = 1 << 19;
/** The most words that one call sifts, and the length of `picked`. It is a power of two. */
export const BATCH = 1024;

export function slotOf(word: number): number {
  return Math.imul(word, 0x9e3779b1) >>> 13;
}

/** Has 1 in each byte where the word has a line feed. */
function lineFeedLanes(word: number): number {
  const flipped = word ^ 0x0a0a0a0a;
  return (~(((flipped & 0x7f7f7f7f) + 0x7f7f7f7f) | flipped) >>> 7) & 0x01010101;
}

function sumOfLanes(lanes: number): number {
  return Math.imul(lanes, 0x01010101) >>> 24;
}

export function lineFeedsIn(words: Int32Array, from: number, to: number): number {
  let count = 0;
  for (let index = from; index < to; index++) count += sumOfLanes(lineFeedLanes(words[index] ?? 0));
  return count;
}

/** Writes the indices of `count` words, among them all that are marked, to the sieve's `picked`. */
export type Sift = (from: number, to: number) => { count: number; lineFeeds: number };

/** A closure, because V8 then takes the arrays for constants and drops most checks of their bounds. */
export function sieve(words: Int32Array, marked: Uint8Array, picked: Int32Array): Sift {
  const last = picked.length - 1;
  return (from, to) => {
    let count = 0;
    let lineFeeds = 0;
    let index = from;
    // Every index is written, and kept only if it is marked: a branch there would be mispredicted.
    for (; index + 3 < to; index = (index + 4) | 0) {
      const a = words[index] ?? 0;
      const b = words[(index + 1) | 0] ?? 0;
      const c = words[(index + 2) | 0] ?? 0;
      const d = words[(index + 3) | 0] ?? 0;
      picked[count & last] = index;
      count = (count + (((marked[slotOf(a)] ?? 0) + 255) >> 8)) | 0;
      picked[count & last] = index + 1;
      count = (count + (((marked[slotOf(b)] ?? 0) + 255) >> 8)) | 0;
      picked[count & last] = index + 2;
      count = (count + (((marked[slotOf(c)] ?? 0) + 255) >> 8)) | 0;
      picked[count & last] = index + 3;
      count = (count + (((marked[slotOf(d)] ?? 0) + 255) >> 8)) | 0;
      const lanes = (lineFeedLanes(a) + lineFeedLanes(b) + lineFeedLanes(c) + lineFeedLanes(d)) | 0;
      lineFeeds = (lineFeeds + sumOfLanes(lanes)) | 0;
    }
    lineFeeds += lineFeedsIn(words, index, to);
    while (index < to) picked[count++] = index++;
    return { count, lineFeeds };
  };
}
