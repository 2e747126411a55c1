// Reads the versions that one message shows.
import type { Fact } from '../../model/facts.js';
import { lazy } from '../../model/lazy.js';
import { LiteralIndex } from '../../model/literal-index.js';
import type { Message } from '../../model/message.js';
import { SOURCES, type Directness } from './version-sources.js';

export interface LogFact extends Fact {
  directness: Directness;
}

export const VERSION_SIGNS: readonly string[] = SOURCES.flatMap((source) => source[3]);

const index = lazy(() => new LiteralIndex(SOURCES, (source) => source[3]));

/** A search path lists toolkits that the build may never touch. */
const LISTS_ENVIRONMENT =
  /^(?:#\$ |export |set )?\w{0,30}PATH\w{0,10} ?[=:](?![^ ]{1,2000} \S{0,200}nvcc)|^CUDA_PATH_/i;

const LONGEST_ROOT = 200;

/** The toolkit's folder, of which the match is the last part. */
function rootBefore(text: string, match: RegExpExecArray): string | undefined {
  const end = match.index + match[0].length;
  const upTo = text.slice(Math.max(0, end - LONGEST_ROOT), end);
  const drive = Math.max(upTo.lastIndexOf(':\\'), upTo.lastIndexOf(':/')) - 1;
  const windows = drive < 0 ? null : /^[A-Z]:[^:"';<>|=]*$/i.exec(upTo.slice(drive));
  if (windows && !/\w/.test(upTo[drive - 1] === 'I' ? '' : (upTo[drive - 1] ?? '')))
    return windows[0].replaceAll('\\\\', '\\');
  const word = upTo.slice(Math.max(...[' ', '"', "'", '=', '(', ':'].map((mark) => upTo.lastIndexOf(mark))) + 1);
  return /^(?:-[IL])?(\/[\w./+-]*)$/.exec(word)?.[1];
}

/** Unlike matchAll, this does not copy the pattern. */
function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export function versionsIn(message: Message): LogFact[] {
  if (LISTS_ENVIRONMENT.test(message.text)) return [];
  const { span, printer, unit, details } = message;
  // MSBuild's project and CMake's call stack are paths too.
  const paths = printer === 'cmake' ? details[0] : unit;
  const text = paths === undefined ? message.text : `${message.text} ${paths}`;
  return [...index().find(text).keys()].flatMap(([tool, role, directness, , pattern, convert]) => {
    const matches = pattern.global ? allMatches(pattern, text) : [pattern.exec(text)];
    return matches.flatMap((match) => {
      const found = match?.[1]?.replace(/\.$/, '');
      const version = found && (convert ? convert(found) : found);
      if (!match || !version) return [];
      const path = tool === 'cuda' && pattern.global ? rootBefore(text, match) : undefined;
      return [{ tool, version, role, directness, span, path }];
    });
  });
}
