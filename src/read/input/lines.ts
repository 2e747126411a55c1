import type { LogLine } from '../../model/span.js';
import { joinConsoleWraps, type ConsoleRow } from '../rejoin/console-wraps.js';
import { plainCharacters } from './characters.js';
import { splitCollapsed } from './collapsed.js';
import { withoutPowerShellFrames } from './powershell-frame.js';
import { peelPrefixes, withoutTags } from './prefixes.js';

/** A physical line of the input, without its line feed. */
export interface RawLine {
  number: number;
  text: string;
}

export const rawLines = (text: string, most?: number): RawLine[] =>
  text.split('\n', most).map((line, index) => ({ number: index + 1, text: line }));

function withoutCarriageReturns(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\r') end--;
  return text.slice(0, end);
}

function logLinesOf(row: ConsoleRow): LogLine[] {
  const pieces = splitCollapsed(row.text);
  return pieces.map(({ text, offset }) => ({
    line: row.line,
    endLine: row.endLine,
    ...(pieces.length > 1 && row.line === row.endLine && { column: offset + 1, endColumn: offset + text.length + 1 }),
    ...(row.afterGap && offset === 0 && { afterGap: true }),
    ...peelPrefixes(text),
  }));
}

/** Recovers the lines that the tools printed from the lines that were saved or pasted. */
export function logLines(raw: readonly RawLine[]): LogLine[] {
  const rows = raw.map(({ number, text }, index) => ({
    text: plainCharacters(withoutCarriageReturns(text)),
    line: number,
    endLine: number,
    afterGap: number > (raw[index - 1]?.number ?? 0) + 1,
  }));
  return withoutPowerShellFrames(withoutTags(joinConsoleWraps(rows).flatMap(logLinesOf)));
}
