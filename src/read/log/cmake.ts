// A CMake message is a header and an indented body, which may quote a whole compiler run.
import type { LogLine } from '../../model/span.js';
import { joinCmakeWraps, joinWordWraps, type Paragraph } from '../rejoin/word-wraps.js';
import { indentOf, type Heading } from './heading.js';

const HEADER = /CMake (Error|Warning|Deprecation Warning|Deprecation Error)(?: \([a-z-]{1,20}\))?(?::| (?:at|in) )/;
const CALL_STACK = 'Call Stack (most recent call first)';
const LONGEST_BLOCK = 2000;
const LONGEST_FLAT_BLOCK = 60;

export interface CmakeBlock {
  heading: Omit<Heading, 'body'>;
  header: Paragraph;
  /** The part of the message that stands on the header's line. */
  opening: string;
  paragraphs: Paragraph[];
  callStack: string[];
  /** The index of the first line after the block. */
  end: number;
}

export const isCmakeHeader = (text: string): boolean => text.includes('CMake ') && HEADER.test(text);

const endsBlock = (text: string): boolean =>
  /^\s{0,40}(?:-- [A-Z]|```|Call Stack \()/.test(text) || isCmakeHeader(text);

function indentedEnd(lines: readonly LogLine[], start: number, margin: number): number {
  let end = start;
  for (let at = start; at < lines.length && at < start + LONGEST_BLOCK; at++) {
    const text = lines[at]?.text ?? '';
    if (lines[at]?.afterGap) break;
    if (text === '') continue;
    if (indentOf(text) <= margin || (endsBlock(text) && indentOf(text) <= margin + 8 && !isQuoted(text, margin))) break;
    end = at + 1;
  }
  return end;
}

/** Output that a message quotes is indented by two or four, whatever it says. */
const isQuoted = (text: string, margin: number): boolean => indentOf(text) === margin + 4 && !text.includes(CALL_STACK);

/** CMake sets a path or a command apart with blank lines, in the middle of a sentence. */
function sentenceGoesOn(lines: readonly LogLine[], blank: number): boolean {
  const [before = '', , next = '', gap, afterNext = ''] = lines
    .slice(blank - 1, blank + 4)
    .map(({ text }) => text.trim());
  const resumes = (text: string): boolean => /^(?:[a-z]{2,12} [a-zA-Z]{1,20}[ :.]|version \d)/.test(text);
  if (before.endsWith(':') || next.startsWith('It fails with')) return true;
  return !before.endsWith('.') && (resumes(next) || (gap === '' && resumes(afterNext)));
}

/** Where a paste lost the indentation: up to the call stack, or else the first blank line. */
function flatEnd(lines: readonly LogLine[], start: number): number {
  const ahead = lines.slice(start, start + LONGEST_FLAT_BLOCK);
  const stop = ahead.findIndex((line) => endsBlock(line.text));
  if (stop >= 0 && /Call Stack|Configuring incomplete/.test(ahead[stop]?.text ?? '')) return start + stop;
  const blank = ahead.findIndex((line, at) => at > 0 && line.text === '' && !sentenceGoesOn(ahead, at));
  return start + Math.min(...[stop, blank, ahead.length].filter((at) => at >= 0));
}

function readLocation(rest: string): { file?: string; fileLine?: number; opening: string } {
  const match = /:(\d{1,7})(?: \(\w{1,80}\))?:(?: |$)|:(?: |$)/.exec(rest);
  if (!match) return { file: rest, opening: '' };
  const fileLine = match[1] ? Number(match[1]) : undefined;
  return { file: rest.slice(0, match.index), fileLine, opening: rest.slice(match.index + match[0].length) };
}

/** These messages are not indented, and end at the first line that is not theirs. */
const UNINDENTED_SEQUEL =
  /^(?:Please set them|\w{1,80}(?: \(ADVANCED\))?$|linked by target|used as include|Does not match the|Either remove the|Should be: |Missing variable is)/;

function sequelEnd(lines: readonly LogLine[], start: number): number {
  let end = start;
  for (let at = start; at < start + LONGEST_FLAT_BLOCK && at <= end + 1; at++) {
    const text = lines[at]?.text.trim();
    if (UNINDENTED_SEQUEL.test(text ?? '')) end = at + 1;
    // Some pastes double every line break.
    else if (text !== '' || lines[start]?.text !== '') break;
  }
  return end;
}

export function readCmakeBlock(lines: readonly LogLine[], index: number): CmakeBlock | undefined {
  const first = lines[index];
  const match = first && first.text.includes('CMake ') ? HEADER.exec(first.text) : null;
  if (!first || !match) return undefined;
  const rest = first.text.slice(match.index + match[0].length);
  const { opening, ...location } = match[0].endsWith(':') ? { opening: rest.trim() } : readLocation(rest);

  const start = index + 1;
  const indented = indentedEnd(lines, start, indentOf(first.text));
  const flat = indented === start && opening === '';
  let end = flat ? flatEnd(lines, start) : Math.max(indented, opening === '' ? 0 : sequelEnd(lines, start));
  const body = lines.slice(start, end);

  const callStack: string[] = [];
  const stackAt = lines.slice(end, end + 8).findIndex((line) => line.text !== '');
  if (lines[end + stackAt]?.text.includes(CALL_STACK)) {
    for (
      end += stackAt + 1;
      /:\d{1,7} \(\w{1,80}\)$/.test(lines[end]?.text ?? '') && !isCmakeHeader(lines[end]?.text ?? '');
      end++
    ) {
      callStack.push(lines[end]?.text.trim() ?? '');
    }
  }
  return {
    heading: { printer: 'cmake', severity: match[1]?.endsWith('Error') ? 'error' : 'warning', ...location },
    header: { text: first.text.slice(match.index), lines: [first] },
    opening,
    paragraphs: flat ? joinWordWraps(body.filter((line) => line.text !== '')) : joinCmakeWraps(body),
    callStack,
    end,
  };
}
