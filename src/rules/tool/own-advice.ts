import type { Message } from '../../model/message.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import type { LogLine } from '../../model/span.js';
import { chore } from '../../remedies/stock/chores.js';
import { RECOMMENDED } from '../../remedies/stock/other-tools.js';
import { isFromCompiler } from '../../symptoms/surroundings.js';

const LINES_AFTER = 6;
const LONGEST_QUOTE = 240;

const VERB =
  '(?:re-?)?(?:run|install|set|use|pass|add|upgrade|update|specify|remove|delete|enable|disable|export|download)';
/** A sentence that tells the reader what to do. It ends at a full stop before a space, or with the line. */
const ADVICE = new RegExp(
  `(?:\\b(?:please|you (?:need|have|may need) to|you (?:must|should)|try(?: to)?|did you(?: forget to)?|help:) (?:first )?${VERB}(?:n?ing)?|(?<=[.,;:] )(?:re-?)?run) .{4,${LONGEST_QUOTE}}?(?=\\. |\\.?$)`,
  'i',
);
/** Asking for more output, or for a report, mends nothing. */
const NO_REMEDY =
  /verbose|backtrace|--help|--debug|--trace|--stacktrace|\b(?:bug|report|issue|logs?)\b|details|more info|m4_pattern_allow|pip install --upgrade pip/i;

function adviceAt(message: Message, build: Build): [LogLine | Message, string] | undefined {
  const { line, endLine } = message.span;
  const below = build.near(message).filter((at) => at.line > line && at.line <= endLine + LINES_AFTER);
  for (const at of [message, ...below]) {
    const advice = ADVICE.exec(at.text.slice(0, 2000))?.[0];
    if (advice && !NO_REMEDY.test(advice) && !/^(?:raise|assert|print)\b|WARNING/.test(at.text)) return [at, advice];
  }
  return undefined;
}

/** The command must be quoted, or follow a word that recommends it: a build also echoes what it runs. */
function knownCommandAt(message: Message, build: Build): Verdict | undefined {
  const { line, endLine } = message.span;
  const below = build.near(message).filter((at) => at.line > line && at.line <= endLine + LINES_AFTER);
  for (const at of [message, ...below]) {
    for (const [words, step] of RECOMMENDED) {
      const [before = '', after] = at.text.split(words, 2);
      if (after === undefined || /\bfailed|not found|returned/.test(after.slice(0, 60))) continue;
      const isAdvised =
        /\b(?:run|running|try|use|execute):? ['"`‘]?$/i.test(before.slice(-20)) &&
        !/(?:not|failed to|error|while) run/i.test(before);
      if (!isAdvised && !/^['"`’] (?:can|will|to) /.test(after)) continue;
      return {
        confidence: 'possible',
        cause: `The step that failed recommends "${words}".`,
        support: at === message ? undefined : [{ at, note: 'Its instruction:' }],
        fixes: [chore("Run that, in the project's top folder.", step)],
      };
    }
  }
  return undefined;
}

/** A project's own check often names the option that leaves the failing part out. Its name and value are plain words. */
function offeredOption({ text, printer, wrapper }: Message): Verdict | undefined {
  const isCmake = printer === 'cmake' && text.includes('(message)');
  const [option, name, value] = wrapper
    ? []
    : (isCmake && /-D ?(\w{2,60})=(OFF|ON|NO|FALSE|0)\b/i.exec(text)) ||
      (printer === 'configure' && /--(?:without|disable)-[\w-]{2,40}/.exec(text)) ||
      [];
  // With the option on the command already, the check says what it needs, and not what to do.
  if (
    !option ||
    !/\b(?:use|pass|try|with|set|add|specify|using|passing|setting) ['"`]?$/i.test(
      text.slice(0, text.indexOf(option)).slice(-12),
    )
  )
    return undefined;
  return {
    confidence: 'possible',
    cause: `The project's own check stopped the build, and names the option ${option}.`,
    fixes: [
      {
        summary: `Add ${option} to the ${isCmake ? 'cmake' : 'configure'} command.`,
        risk: 'It may leave a feature out. To keep that, install what the message asks for.',
        effect: 'altersProduct',
        steps: name && value ? [{ kind: 'define', name, value }] : undefined,
      },
    ],
  };
}

export default {
  id: 'tool/own-advice',
  title: 'The failing step says itself what to do',
  explanation:
    "No other rule knows the first error, but it, or a line just below it, holds an instruction from the tool's or " +
    "the project's authors. whybuild quotes that as text. It has not checked it, and never runs it. A few harmless commands, such as autoreconf, are printed from a list of its own.",
  sources: ['https://github.com/Scille/parsec-cloud/pull/9854'],
  fallback: true,
  log: {
    // Signs this short are sought only in errors.
    signs: ['rror', 'RROR', 'FAIL', 'atal', 'panic', '*** ', 'ption'],
    check(message, build) {
      if (message !== build.errors[0] || (isFromCompiler(message) && !message.text.includes('#error')))
        return undefined;
      const known = knownCommandAt(message, build) ?? offeredOption(message);
      if (known) return known;
      const [at, advice] = adviceAt(message, build) ?? [];
      if (!at || !advice) return undefined;
      return {
        confidence: 'possible',
        cause: 'No rule knows this error, but the step that failed gives an instruction of its own.',
        support: at === message ? undefined : [{ at, note: 'Its instruction:' }],
        fixes: [{ summary: `Do as the log says, once you have read it: "${advice}".` }],
      };
    },
  },
} satisfies Rule;
