// Tools and mail-style pastes break a message between words. This puts it back on one line.
import type { LogLine } from '../../model/span.js';
import { indentOf } from '../log/heading.js';
import { parseLine } from '../log/line.js';
import { wrapperOf } from '../log/wrappers.js';
import { standsAlone, startsAfresh } from './line-starts.js';

/** A line of output, and the lines of the log that it was wrapped over. */
export interface Paragraph {
  text: string;
  lines: [LogLine, ...LogLine[]];
}

const paragraphOf = (line: LogLine): Paragraph => ({ text: line.text, lines: [line] });

/** The known phrases that a text holds. One that lies across a line break shows that the break was a wrap. */
export type Phrases = (text: string) => readonly string[];

function append(paragraph: Paragraph, line: LogLine, gap = ' '): void {
  if (line.text !== '') paragraph.text += gap + line.text.trim();
  paragraph.lines.push(line);
}

/** CMake fills 77 columns after its two-space indent. */
const WIDTH = 77;
const WIDTH_SLACK = 3;
const MOST_LINES = 40;

function firstWordLength(text: string): number {
  const space = text.indexOf(' ');
  return space < 0 ? text.length : space;
}

/** Whether `next` is on its own line only because its first word did not fit. */
function overflowed(previous: string, next: string): boolean {
  if (previous === '' || next === '') return false;
  const fits = (text: string): boolean => text.length <= WIDTH + WIDTH_SLACK || !text.includes(' ');
  return fits(previous) && fits(next) && previous.length + 1 + firstWordLength(next) >= WIDTH - WIDTH_SLACK;
}

/** Python's bare exception, uv's summary, and the headings of Conan's and configure's lists. */
const HEADING =
  /^\s{0,40}(?:[A-Z]\w{1,40}Error:|(?:×|error:) No solution found [^.]{1,200}|ERROR: There are invalid .{1,200}:|configure: error:)$/;
/** A person may break a compiler's line after the position, or after the severity. */
const POSITION = /^\s{0,40}\S.{0,400}\.\w{1,4}(?::\d{1,7}(?::\d{1,4})?|\(\d{1,7}(?:,\d{1,4})?\)) ?:$/;
const ENDS_AT_SEVERITY = /(?:[\d)] ?: (?:fatal )?error|\berror (?:C|LNK)\d{4}) ?:$/;
const PANIC = /^\s{0,40}thread '[^']{1,80}'.{0,12} panicked at /;
const PANIC_END = /^(?:note: run with|stack backtrace:)/;
const LONGEST_PANIC = 8;

/** The first line only says that a message follows. */
function isAnnounced({ text: soFar, lines }: Paragraph, text: string): boolean {
  const bare = soFar === lines[0].text;
  if (POSITION.test(soFar) && /^(?:fatal )?error\b/.test(text)) return true;
  if (ENDS_AT_SEVERITY.test(soFar.slice(-40)))
    return text !== '' && !startsAfresh(text) && !wrapperOf(text) && parseLine(text)?.file === undefined;
  if (!PANIC.test(soFar)) return bare && text !== '' && HEADING.test(soFar);
  // Before Rust 1.73 the position came last.
  if (/', \S{1,400}:\d{1,7}(?::\d{1,4})?$/.test(soFar) || PANIC_END.test(text)) return false;
  return lines.length < LONGEST_PANIC && (bare || text !== '');
}

const NARROWEST_WRAP = 50;
const OPEN_END = /(?:\b(?:a|an|and|are|be|by|for|from|in|is|no|not|of|on|or|than|that|the|to|with)|[,:])$/;

const hasOpenQuote = (text: string): boolean => text.replace(/\w'\w/g, '').split(/["'`]/).length % 2 === 0;

/** For an error that stops short at whatever width: what was lost at the break. */
function gapInError(soFar: string, last: LogLine, line: LogLine, phrasesIn: Phrases): string | undefined {
  const text = line.text.trim();
  if (last.text.trim().length < NARROWEST_WRAP || indentOf(line.text) >= indentOf(last.text) + 4) return undefined;
  if (text === '' || !/(?:rror|fatal|undefined)(?![_=])/.test(soFar) || parseLine(soFar)?.severity !== 'error')
    return undefined;
  if (wrapperOf(soFar) || standsAlone(text)) return undefined;
  const isCut = (phrase: string): boolean => !soFar.includes(phrase) && !text.includes(phrase);
  const known = [' ', ''].find((gap) => phrasesIn(soFar + gap + text).some(isCut));
  if (known !== undefined) return known;
  if (hasOpenQuote(soFar))
    return /^[^\s"'`]{0,200}["'`]/.test(text) && /["'`]\S{0,200}$/.test(soFar.slice(-200)) ? '' : ' ';
  const goesOn = /^[a-z]{1,20}(?:[ .,]|$)/.test(text) && !/[.!?\]]$/.test(soFar) && !/[(;={]/.test(text);
  return goesOn || OPEN_END.test(soFar.slice(-8)) ? ' ' : undefined;
}

/** The line is where a filler of CMake's width would have put it. */
function isFilled(paragraph: Paragraph, last: LogLine, line: LogLine): boolean {
  const text = line.text.trim();
  if (!overflowed(last.text.trim(), text) || startsAfresh(text)) return false;
  // The first line of a paste often loses its indent.
  const lostIndent = paragraph.lines.length === 1 && (indentOf(line.text) === 2 || isCutPath(paragraph.text, text));
  if (indentOf(line.text) !== indentOf(last.text) && !lostIndent) return false;
  const soFar = parseLine(paragraph.text);
  const own = parseLine(text);
  if (!own) return wrapperOf(text) === undefined && (soFar !== undefined || isCutPath(paragraph.text, text));
  // A location on one line and "error: ..." on the next are one message.
  return soFar ? soFar.body === '' : /[\d)]:$/.test(paragraph.text) || isCutPath(paragraph.text, text);
}

/** What joins the line to the paragraph, if it continues it. */
function gapBefore(line: LogLine, paragraph: Paragraph, phrasesIn: Phrases): string | undefined {
  const last = paragraph.lines.at(-1) ?? paragraph.lines[0];
  if (line.afterGap || line.line === last.line || line.unit !== last.unit || paragraph.lines.length >= MOST_LINES)
    return undefined;
  if (isAnnounced(paragraph, line.text.trim())) return ' ';
  return gapInError(paragraph.text, last, line, phrasesIn) ?? (isFilled(paragraph, last, line) ? ' ' : undefined);
}

const isCutPath = (before: string, after: string): boolean =>
  /^\s{0,40}[A-Z]:[\\/][^:]*$/i.test(before) && /^[^\s:]{1,200}[\\/]|^\S{1,20} [^\s:]{1,200}[\\/]/.test(after);

/** For lines outside any CMake message, where only the widths show that a message was wrapped. */
export function joinWordWraps(lines: readonly LogLine[], phrasesIn: Phrases = () => []): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const line of lines) {
    const open = paragraphs.at(-1);
    const gap = open && gapBefore(line, open, phrasesIn);
    if (open && gap !== undefined) append(open, line, gap);
    else paragraphs.push(paragraphOf(line));
  }
  return paragraphs;
}

/** CMake wraps the lines at its body's own indent, and leaves deeper ones as they are. */
export function joinCmakeWraps(body: readonly LogLine[]): Paragraph[] {
  const margin = indentOf(body.find((line) => line.text !== '')?.text ?? '');
  const paragraphs: Paragraph[] = [];
  let open: Paragraph | undefined;
  for (const line of body) {
    const wraps = line.text !== '' && indentOf(line.text) <= margin;
    if (open && wraps) append(open, line);
    else if (line.text !== '') paragraphs.push((open = paragraphOf(line)));
    if (!wraps) open = undefined;
  }
  return paragraphs;
}
