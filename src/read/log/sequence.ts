// Gives each message what surrounds it: its details, its command, and the run of a tool that it came from.
import type { Message } from '../../model/message.js';
import { NEAR_LINES } from '../../model/rule.js';
import type { LogLine, Span } from '../../model/span.js';
import { isCompileError } from './compiler.js';
import { indentOf, squeezed, type Heading } from './heading.js';
import { isCompilerCommand, isProgress, parseLine } from './line.js';
import { isTracebackFrame } from './python.js';
import type { Paragraph } from '../rejoin/word-wraps.js';
import { wrapperOf } from './wrappers.js';

const MOST_DETAILS = 40;
const MSBUILD_PROJECT = / ?\[([^[\]]{1,400}\.\w{0,4}proj)\]$/;
const NUMBERED_ECHO = /^\d{1,6} \|(?: |$)/;
const CARET = /^\|?[ ~]*\^[ ~^]*$/;
const LEAD_IN =
  /^(?:In file included from |from \S.{0,400}:\d{1,7}(?::\d{1,4})?[,:]$)|: (?:[Ii]n (?:member )?function|In instantiation of|At global scope)|: {1,4}required (?:from|by) /;

const projectOf = (text: string): RegExpExecArray | null =>
  text.endsWith('proj]') ? MSBUILD_PROJECT.exec(text) : null;

export function spanOf(lines: readonly LogLine[]): Span {
  const { line = 0, column, endColumn } = lines[0] ?? {};
  const endLine = lines.at(-1)?.endLine ?? line;
  return column === undefined || lines.length > 1 ? { line, endLine } : { line, endLine, column, endColumn };
}

/** One MSBuild node's view. Nodes print side by side, so each has its own current run. */
interface Stream {
  run: number;
  errors: Message[];
  command?: { text: string; line: number };
  /** Ninja's FAILED line: the command after it holds for all the output that follows. */
  target?: string;
}

export class MessageSequence {
  readonly messages: Message[] = [];
  private readonly streams = new Map<string | undefined, Stream>();
  private runs = 0;
  private cmakeRun?: number;
  private leadIn: { text: string; line: number }[] = [];
  private open?: { message: Message; indent: number; line: number };

  /** Adds a CMake message. Those of one configure step share a run. */
  addWhole(parts: Omit<Message, 'run'>): Message {
    this.streams.clear();
    this.open = undefined;
    const message = { ...parts, run: (this.cmakeRun ??= ++this.runs) };
    this.messages.push(message);
    return message;
  }

  addQuoted(paragraphs: readonly Paragraph[], parent: Message): Message[] {
    const from = this.messages.length;
    this.addParagraphs(paragraphs);
    this.streams.clear();
    const children = this.messages.slice(from);
    for (const child of children) {
      child.parent = parent;
      child.run = parent.run;
      // What a warning quotes did not stop the build.
      if (parent.severity !== 'error' && child.severity === 'error')
        Object.assign(child, { severity: 'warning', wrapper: undefined });
    }
    return children;
  }

  addParagraphs(paragraphs: readonly Paragraph[]): void {
    paragraphs.forEach((paragraph, index) => {
      const text = paragraph.text.trim();
      if (text === '') return;
      const heading = parseLine(paragraph.text.slice(0, projectOf(paragraph.text)?.index));
      const aboveCaret = CARET.test(paragraphs[index + 1]?.text.trim() ?? '') && heading?.file === undefined;
      if (NUMBERED_ECHO.test(text) || CARET.test(text) || (aboveCaret && this.open)) this.addDetail(text, paragraph);
      else this.add(paragraph, heading);
    });
  }

  private addDetail(text: string, { lines }: Paragraph): void {
    if (!this.open || lines[0].line > this.open.line + NEAR_LINES) return;
    if (this.open.message.details.length < MOST_DETAILS && !CARET.test(text))
      this.open.message.details.push(squeezed(text));
  }

  private stream(unit: string | undefined, restart: boolean): Stream {
    const stream = (restart ? undefined : this.streams.get(unit)) ?? { run: ++this.runs, errors: [] };
    this.streams.set(unit, stream);
    return stream;
  }

  private add(paragraph: Paragraph, heading: Heading | undefined): void {
    const [first] = paragraph.lines;
    const project = projectOf(paragraph.text);
    const text = squeezed(paragraph.text.slice(0, project?.index));
    const wrapper = heading === undefined || heading.severity === 'error' ? wrapperOf(text) : undefined;
    const message: Message = {
      printer: heading?.printer ?? 'unknown',
      severity: heading?.severity ?? (wrapper ? 'error' : 'text'),
      code: heading?.code,
      file: heading?.file,
      fileLine: heading?.fileLine,
      text,
      body: heading ? squeezed(heading.body) : text,
      details: [],
      command: undefined,
      wrapper,
      run: 0,
      unit: project?.[1] ?? first.unit,
      lines: paragraph.lines,
      span: spanOf(paragraph.lines),
    };
    this.placeInRun(message, first);
    this.gatherDetails(message, paragraph);
    this.messages.push(message);
  }

  private placeInRun(message: Message, first: LogLine): void {
    const { text, severity, wrapper } = message;
    const command = severity === 'text' && isCompilerCommand(text);
    const previous = this.streams.get(first.unit);
    const failedTarget = wrapper === 'ninja' && text.startsWith('FAILED: ');
    const awaited = previous?.target !== undefined && previous.command === undefined;
    const last = previous?.errors.at(-1);
    const otherTool = severity === 'error' && !wrapper && last !== undefined && !sameTool(last, message);
    const stream = this.stream(
      first.unit,
      failedTarget || otherTool || (command && !awaited) || (severity === 'text' && isProgress(text)),
    );

    if (failedTarget) stream.target = text.slice('FAILED: '.length);
    if (command) stream.command = { text, line: first.line };
    message.run = stream.run;
    message.unit ??= stream.target;
    if (severity === 'text') return;

    const near = stream.target !== undefined || first.line <= (stream.command?.line ?? 0) + NEAR_LINES;
    message.command = stream.errors[0]?.command ?? (near ? stream.command?.text : undefined);
    if (severity === 'error' && !wrapper) stream.errors.push(message);
    if (wrapper && !failedTarget) this.closeRun(message, stream, first.unit);
  }

  private closeRun(wrapper: Message, stream: Stream, unit: string | undefined): void {
    // MSB3721 quotes the command, after the errors that it printed.
    if (isCompilerCommand(wrapper.body)) for (const error of stream.errors) error.command ??= wrapper.body;
    if (wrapper.wrapper === 'cmake') this.cmakeRun = undefined;
    if (wrapper.wrapper === 'compiler' && stream.errors.length > 0) stream.run = ++this.runs;
    else this.streams.delete(unit);
  }

  private gatherDetails(message: Message, paragraph: Paragraph): void {
    const { line } = paragraph.lines[0];
    const { text, severity } = message;
    if (severity === 'error' || severity === 'warning') {
      const recent = (this.leadIn.at(-1)?.line ?? -Infinity) >= line - NEAR_LINES;
      message.details = recent ? this.leadIn.map((lead) => lead.text) : [];
      this.leadIn = [];
      this.open = { message, indent: indentOf(paragraph.text), line };
    } else if (LEAD_IN.test(text) || isTracebackFrame(text)) {
      if ((this.leadIn.at(-1)?.line ?? line) < line - NEAR_LINES) this.leadIn = [];
      this.leadIn = [...this.leadIn.slice(1 - MOST_DETAILS), { text, line }];
    } else if (
      severity === 'note' ||
      (this.open && indentOf(paragraph.text) > this.open.indent && !isCompilerCommand(text))
    ) {
      this.addDetail(text, paragraph);
    } else {
      this.open = undefined;
    }
  }
}

function sameTool(earlier: Message, later: Message): boolean {
  if (earlier.unit !== later.unit && later.unit !== undefined) return false;
  return earlier.printer === later.printer || (isCompileError(earlier) && isCompileError(later));
}
