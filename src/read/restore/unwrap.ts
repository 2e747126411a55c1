// A wrap at an unusual width, or of a single line, cannot be told from a line break. These take it for a wrap.
import type { LogLine } from '../../model/span.js';
import { indentOf } from '../log/heading.js';
import { isCompilerCommand, parseLine } from '../log/line.js';
import { wrapperOf } from '../log/wrappers.js';
import { startsAfresh } from '../rejoin/line-starts.js';

const NARROWEST = 60;
const WIDEST = 132;
/** A row may have lost a short prefix, such as MSBuild's node. */
const PEELED = 3;
const MOST_ROWS = 20;

/** What was lost between two rows, if the second goes on with the first. */
type Gap = (above: string, row: string, soFar: string) => string | undefined;

function joined(lines: readonly LogLine[], gapOf: Gap): LogLine[] {
  const whole: LogLine[] = [];
  lines.forEach((line, at) => {
    const [open, above = ''] = [whole.at(-1), lines[at - 1]?.text];
    const isNext = open?.endLine === line.line - 1 && line.line - open.line < MOST_ROWS;
    const gap = isNext && above !== '' && line.text !== '' ? gapOf(above, line.text, open.text) : undefined;
    if (!open || gap === undefined) whole.push(line);
    else whole[whole.length - 1] = { ...open, endLine: line.endLine, text: open.text + gap + line.text.trim() };
  });
  return whole;
}

const POSITION = /^\S{1,400}\.\w{1,4}(?::\d{1,7}[:,]|\(\d[\d,]{0,12}\) ?:)/;
const UNFINISHED = /^\s{0,40}(?:[A-Z]:[\\/](?!.{0,400} [-/])|\S{1,400}$|CMake Error)/i;

function isOwnLine(row: string, soFar: string): boolean {
  if (startsAfresh(row) || isCompilerCommand(row)) return true;
  // "error: ..." may have lost its position to the row above, and a position its first folders.
  if (parseLine(row) || POSITION.test(row)) return !UNFINISHED.test(soFar) || !!parseLine(soFar)?.body;
  return wrapperOf(row) !== undefined && !row.includes(' exit ');
}

const widthOf = (lines: readonly LogLine[]): number =>
  Math.max(NARROWEST, ...lines.map(({ text, line, endLine }) => (line === endLine ? text.length : 0)));

/** As by an editor or a mail program: the row's first word would have made the row above the widest of all. */
export function withoutWordWraps(lines: readonly LogLine[]): LogLine[] {
  const width = widthOf(lines.filter(({ text }) => text.trim().includes(' ')));
  if (width > WIDEST) return [...lines];
  return joined(lines, (above, row, soFar) => {
    const overflows = `${above} ${row.trim().split(' ', 1).join('')}`.length > width - PEELED;
    return overflows && indentOf(row) <= indentOf(soFar) && !isOwnLine(row.trim(), soFar) ? ' ' : undefined;
  });
}

/** As by a console as wide as the widest row. A copy drops a space in the last column. */
export function withoutConsoleWraps(lines: readonly LogLine[]): LogLine[] {
  const width = widthOf(lines);
  return joined(lines, (above, row, soFar) => {
    if (isOwnLine(row.trim(), soFar)) return undefined;
    if (above.length === width) return row.startsWith(' ') ? ' ' : '';
    return above.length === width - 1 ? ' ' : undefined;
  });
}
