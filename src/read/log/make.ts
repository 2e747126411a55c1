import type { Heading } from './heading.js';

const FATAL = /^(?:\S{0,80}make(?:\.exe)?(?:\[\d{1,2}\])? ?|scons|(\S{1,300}):(\d{1,7})): \*\*\* /;

export function parseMakeLine(text: string): Heading | undefined {
  const match = FATAL.exec(text);
  if (!match) return undefined;
  const [start, file, line] = match;
  const severity = text.endsWith('(ignored)') ? 'warning' : 'error';
  return { printer: 'make', severity, file, fileLine: line ? Number(line) : undefined, body: text.slice(start.length) };
}
