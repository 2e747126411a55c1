// Keeps, of a large log, its head, its tail, and the lines round each trigger.
import { SHORTEST_TRIGGER } from '../../model/symptom.js';
import { MIB, sizeInWords } from './limits.js';
import type { RawLine } from './lines.js';
import { WordFilter } from './word-filter.js';

export interface Trigger {
  text: string;
  /** Lines to keep on each side of the line that holds it. */
  before: number;
  after: number;
  /** After so many hits it selects no more. */
  most: number;
  /** Once one of a family has selected enough, all of them stop. */
  family?: string;
  /** It marks an error, so passing `most` is worth telling. */
  isError?: boolean;
}

export interface LineSelection {
  lines: RawLine[];
  notices: string[];
}

/** No region reaches further from its trigger, in bytes. This is what bounds the cost of a very long line. */
const REACH = 32 * 1024;
const HEAD_LINES = 100;
const TAIL_LINES = 100;
const MOST_KEPT = 6 * MIB;
const LINE_FEED = 10;

interface Region {
  /** Offsets in the whole input. */
  start: number;
  end: number;
  firstLine: number;
  bytes: Uint8Array;
}

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
const byteLength = (text: string): number => (/^[\0-\x7f]*$/.test(text) ? text.length : utf8(text).length);

function filterFor(triggers: readonly Trigger[], window: Uint8Array): WordFilter {
  const bounds = new Int32Array(triggers.length + 1);
  triggers.forEach(({ text }, index) => (bounds[index + 1] = (bounds[index] ?? 0) + byteLength(text)));
  return new WordFilter(utf8(triggers.map(({ text }) => text).join('')), bounds, window, 2 * REACH);
}

/** Goes back from the end by at most so many lines, to a line's start if there is one. */
function startOfLines(bytes: Uint8Array, most: number): { offset: number; lines: number } {
  let lines = 0;
  let feed = bytes.lastIndexOf(LINE_FEED);
  for (; feed >= 0 && lines < most; lines++) feed = feed === 0 ? -1 : bytes.lastIndexOf(LINE_FEED, feed - 1);
  return { offset: feed + 1, lines };
}

function lengthOfLines(bytes: Uint8Array, count: number): number {
  let length = 0;
  for (let left = count; left > 0; left--) length = bytes.indexOf(LINE_FEED, length) + 1 || bytes.length;
  return length;
}

export class Selector {
  /** What was scanned last, the block to scan, and what follows it. A region never leaves this window. */
  private readonly window: Uint8Array;
  private filled = 0;
  private scanned = 0;
  private windowStart = 0;
  private filter?: WordFilter;
  private readonly triggers: Trigger[];
  private readonly hits: number[];
  private readonly regions: Region[] = [];
  private keptBytes = 0;
  private readonly notices = new Set<string>();

  constructor(triggers: readonly Trigger[], blockSize = MIB / 4) {
    this.triggers = triggers.filter(
      ({ text }) => text.length >= SHORTEST_TRIGGER || byteLength(text) >= SHORTEST_TRIGGER,
    );
    this.hits = this.triggers.map(() => 0);
    this.window = new Uint8Array(2 * REACH + blockSize);
  }

  push(chunk: Uint8Array): void {
    for (let taken = 0; taken < chunk.length;) {
      const part = chunk.subarray(taken, taken + this.window.length - this.filled);
      this.window.set(part, this.filled);
      this.filled += part.length;
      taken += part.length;
      if (this.filled < this.window.length) return;
      this.scanTo(this.filled - REACH);
      const dropped = this.scanned - REACH;
      this.window.copyWithin(0, dropped);
      this.windowStart += dropped;
      this.scanned -= dropped;
      this.filled -= dropped;
    }
  }

  finish(): LineSelection {
    this.window.fill(0, this.filled);
    const filter = this.scanTo((this.filled + 3) & ~3);
    this.keep(this.filled, filter.lineFeeds + 1, TAIL_LINES, 0);
    return { lines: this.keptLines(), notices: [...this.notices] };
  }

  private scanTo(end: number): WordFilter {
    if (!this.filter) this.keep(0, 1, 0, HEAD_LINES);
    const filter = (this.filter ??= filterFor(this.triggers, this.window));
    filter.scan(this.scanned, end, (literal, at) => {
      this.onHit(filter, literal, at);
    });
    this.scanned = end;
    return filter;
  }

  private onHit(filter: WordFilter, literal: number, at: number): void {
    const trigger = this.triggers[literal];
    if (!trigger) return;
    const hits = (this.hits[literal] = (this.hits[literal] ?? 0) + 1);
    const line = filter.lineFeeds + 1;
    const full = this.keptBytes > MOST_KEPT;
    if (full)
      this.notices.add(
        `Only the first ${sizeInWords(MOST_KEPT)} of the lines that matter, and the end of the log, were read.`,
      );
    if (full || hits > trigger.most) {
      if (trigger.isError)
        this.notices.add(
          `The log has more than ${trigger.most} errors of one form. Later ones were read only if a rule knows them, so counts are too low.`,
        );
      this.triggers.forEach(({ family }, other) => {
        if (other === literal || (family !== undefined && family === trigger.family)) filter.retire(other);
      });
    } else {
      this.keep(at, line, trigger.before, trigger.after);
    }
  }

  /** Keeps the line that holds offset `at` of the window, with its neighbours. */
  private keep(at: number, line: number, before: number, after: number): void {
    const { window, regions } = this;
    const lowest = Math.max(0, at - REACH);
    const above = startOfLines(window.subarray(lowest, at), before);
    const firstLine = line - above.lines;
    let start = this.windowStart + lowest + above.offset;
    let end = this.windowStart + at + lengthOfLines(window.subarray(at, Math.min(this.filled, at + REACH)), after + 1);
    for (let last = regions.at(-1); last && last.start >= start; last = regions.at(-1)) {
      end = Math.max(end, last.end);
      this.keptBytes -= regions.pop()?.bytes.length ?? 0;
    }
    start = Math.max(start, regions.at(-1)?.end ?? 0);
    if (end <= start) return;
    regions.push({ start, end, firstLine, bytes: window.slice(start - this.windowStart, end - this.windowStart) });
    this.keptBytes += end - start;
  }

  private keptLines(): RawLine[] {
    const lines: RawLine[] = [];
    const decoder = new TextDecoder();
    let text = '';
    let firstLine = 1;
    this.regions.forEach((region, index) => {
      if (region.start !== this.regions[index - 1]?.end) firstLine = region.firstLine;
      const goesOn = region.end === this.regions[index + 1]?.start;
      text += decoder.decode(region.bytes, { stream: goesOn });
      if (goesOn) return;
      text
        .replace(/\n$/, '')
        .split('\n')
        .forEach((line, offset) => lines.push({ number: firstLine + offset, text: line }));
      text = '';
    });
    return lines;
  }
}
