// Finds any of thousands of literals in bytes, at the cost of one table look-up for each four bytes.
// A literal of seven bytes or more covers a whole aligned word wherever it falls, and two more bytes on one side of it.
// So it is enough to know one such anchor for each of the four alignments, and to compare it in full where that occurs.

import { BATCH, lineFeedsIn, sieve, slotOf, WORD_SLOTS, type Sift } from './word-sieve.js';

const WORD = 4;
const CHAIN_SLOTS = 1 << 19;
/** What a byte can count to. */
const MOST = 255;

/** Four bytes as an Int32Array holds them on a little-endian machine. */
const wordAt = (bytes: Uint8Array, at: number): number =>
  (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8) | ((bytes[at + 2] ?? 0) << 16) | ((bytes[at + 3] ?? 0) << 24);

/** The chain for a word and the two bytes beside it. */
function chainOf(word: number, beside: number): number {
  return Math.imul(Math.imul(word, 0x9e3779b1) + beside, 0x85ebca6b) >>> 13;
}

/** Marks the bytes that precede, so that they do not share chains with those that follow. */
const BEFORE = 1 << 16;

/** Each literal has four entries, one for each alignment. */
export class WordFilter {
  /** Line feeds before the word that the scan has reached. */
  lineFeeds = 0;
  /** How many entries are anchored at the words of each slot. */
  private readonly anchored = new Uint8Array(WORD_SLOTS);
  /** A link is one more than an entry's number, so that 0 ends a chain. */
  private readonly first = new Uint16Array(CHAIN_SLOTS);
  private readonly next: Uint16Array;
  /** The words of one batch that may anchor a literal, by index. */
  private readonly candidates = new Int32Array(BATCH);
  private readonly words: Int32Array;
  private readonly sift: Sift;
  private readonly retired = new Set<number>();
  /** Where each entry's word lies in `pool`. */
  private readonly anchors: Int32Array;

  /**
   * Literal `n` is the bytes of `pool` from `bounds[n]` to `bounds[n + 1]`.
   * `bytes` holds the text, and may be refilled between scans. Each literal is sought by those of its words that are
   * rarest in the first `sampled` bytes.
   */
  constructor(
    private readonly pool: Uint8Array,
    private readonly bounds: Int32Array,
    private readonly bytes: Uint8Array,
    sampled: number,
  ) {
    this.words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
    this.sift = sieve(this.words, this.anchored, this.candidates);
    const sample = this.words.subarray(0, sampled >> 2);
    const frequency = new Uint8Array(WORD_SLOTS);
    for (let index = 0; index < sample.length; index++) {
      const slot = slotOf(sample[index] ?? 0);
      frequency[slot] = Math.min(MOST, (frequency[slot] ?? 0) + 1);
    }
    this.next = new Uint16Array(WORD * (bounds.length - 1));
    this.anchors = new Int32Array(this.next.length);
    for (let entry = 0; entry < this.next.length; entry++) {
      const end = bounds[(entry >> 2) + 1] ?? 0;
      let lowest = Infinity;
      for (let at = (bounds[entry >> 2] ?? 0) + (entry & 3); at + WORD <= end && lowest > 0; at += WORD) {
        const count = frequency[slotOf(wordAt(pool, at))] ?? 0;
        if (count < lowest) this.anchors[entry] = at;
        lowest = Math.min(lowest, count);
      }
      const chain = this.enrol(entry, 1);
      this.next[entry] = this.first[chain] ?? 0;
      this.first[chain] = entry + 1;
    }
  }

  /** Counts an entry in or out of its word's slot, and gives its chain. A full slot stays full. */
  private enrol(entry: number, change: 1 | -1): number {
    const { pool, anchored } = this;
    const at = this.anchors[entry] ?? 0;
    const word = wordAt(pool, at);
    const count = anchored[slotOf(word)] ?? 0;
    if (count < MOST) anchored[slotOf(word)] = count + change;
    const hasTwoAfter = at + WORD + 2 <= (this.bounds[(entry >> 2) + 1] ?? 0);
    return chainOf(word, hasTwoAfter ? wordAt(pool, at + 2) >>> 16 : (wordAt(pool, at - 2) & 0xffff) | BEFORE);
  }

  /** Stops looking for a literal, so that one that is on every line costs nothing more. */
  retire(literal: number): void {
    if (this.retired.has(literal)) return;
    this.retired.add(literal);
    for (let entry = WORD * literal; entry < WORD * (literal + 1); entry++) {
      let [links, at]: [Uint16Array, number] = [this.first, this.enrol(entry, -1)];
      while (links[at] && links[at] !== entry + 1) [links, at] = [this.next, (links[at] ?? 0) - 1];
      if (links[at]) links[at] = this.next[entry] ?? 0;
    }
  }

  /** Scans from one byte offset to another, both multiples of four. `at` is the matching word's offset. */
  scan(from: number, to: number, onHit: (literal: number, at: number) => void): void {
    for (let start = from >> 2; start < to >> 2; start += BATCH) {
      const { count, lineFeeds } = this.sift(start, Math.min(to >> 2, start + BATCH));
      const hits = this.confirm(count);
      const after = this.lineFeeds + lineFeeds;
      for (let hit = 0, counted = start; hit < hits; hit++) {
        const index = this.candidates[hit] ?? 0;
        this.lineFeeds += lineFeedsIn(this.words, counted, index);
        counted = index;
        const found = new Set<number>();
        this.literalsAt(index, found);
        for (const literal of found) onHit(literal, WORD * index);
      }
      this.lineFeeds = after;
    }
  }

  /** Keeps the candidates that do anchor a literal. */
  private confirm(count: number): number {
    const { candidates } = this;
    let hits = 0;
    for (let at = 0; at < count; at++) {
      const index = candidates[at] ?? 0;
      if (this.literalsAt(index)) candidates[hits++] = index;
    }
    return hits;
  }

  /** Whether any literal is anchored at this word. They are added to `found`, if it is given. */
  private literalsAt(index: number, found?: Set<number>): boolean {
    const { words } = this;
    const word = words[index] ?? 0;
    const after = chainOf(word, index + 1 < words.length ? (words[index + 1] ?? 0) & 0xffff : 0);
    const before = chainOf(word, (index > 0 ? (words[index - 1] ?? 0) >>> 16 : 0) | BEFORE);
    const inAfter = this.first[after] !== 0 && this.walk(after, WORD * index, found);
    return (this.first[before] !== 0 && before !== after && this.walk(before, WORD * index, found)) || inAfter;
  }

  private walk(chain: number, at: number, found?: Set<number>): boolean {
    const { pool, bounds, bytes } = this;
    let any = false;
    for (let entry = (this.first[chain] ?? 0) - 1; entry >= 0; entry = (this.next[entry] ?? 0) - 1) {
      const shift = at - (this.anchors[entry] ?? 0);
      const start = bounds[entry >> 2] ?? 0;
      let position = (bounds[(entry >> 2) + 1] ?? 0) - 1;
      if (start + shift < 0 || position + shift >= bytes.length) continue;
      while (position >= start && bytes[position + shift] === pool[position]) position--;
      if (position >= start) continue;
      any = true;
      found?.add(entry >> 2);
    }
    return any;
  }
}
