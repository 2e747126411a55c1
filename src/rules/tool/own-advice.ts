import type { Message } from '../../model/message.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import type { LogLine } from '../../model/span.js';
import { chore, define } from '../../remedies/stock/chores.js';
import { RECOMMENDED } from '../../remedies/stock/other-tools.js';
import { isFromCompiler } from '../../symptoms/surroundings.js';
import { configureWith } from '../../remedies/stock/configure.js';
import { listed } from '../../model/words.js';
import { install } from '../../remedies/package-managers/install.js';
import { librariesNamedIn } from '../../symptoms/absences/projects.js';
import { possible } from '../../model/verdict.js';

const LINES_AFTER = 6;
const LONGEST_QUOTE = 240;

const VERB =
  '(?:re-?)?(?:run|install|set|use|pass|add|upgrade|update|specify|remove|delete|enable|disable|export|download)';
/** A sentence that tells the reader what to do. It ends at a full stop before a space, or with the line. */
const ADVICE = new RegExp(
  `(?:\\b(?:please|you (?:need|have|may need) to|you (?:must|should)|try(?: to)?|did you(?: forget to)?|help:) (?:first )?${VERB}(?:n?ing)?|(?<=[.,;:] )(?:re-?)?run) .{4,${LONGEST_QUOTE}}?(?=(?<!e\\.g|i\\.e)\\. |\\.?$)`,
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

/** A name that only a switch has. */
const SWITCH = String.raw`(?:[A-Z\d]{1,30}_){0,3}(?:WITH|USE|ENABLE|BUILD)_\w{2,60}`;
const TOLD = String.raw`\b(?:use|pass|try|with|set|add|specify|using|passing|setting|configure|cmake|option|consider):? ['"\x60]?`;

/** Each captures a name and its value, which are plain words. With the option on the command, a check only names it. */
const OFFERS = [
  new RegExp(String.raw`${TOLD}-D ?(\w{2,60})(?::BOOL)?=(OFF|ON|NO|YES|FALSE|TRUE|0|1)\b`, 'i'),
  /\b(?:[Ss]et|[Ss]etting|[Tt]urn) (?:the )?(?:option )?['"`]?([A-Z][A-Za-z\d]{0,40}_\w{1,60})['"`]?(?: option)?(?: to |=| )['"`]?(OFF|ON|FALSE|TRUE|[Oo]ff)\b/,
  new RegExp(String.raw`\b(?:[Dd]isabl(?:e|ing)|[Tt]urn off) (?:the )?['"\x60]?(${SWITCH})`),
  new RegExp(
    String.raw`\b(${SWITCH})(?:=ON)?['"\x60]? (?:(?:is|was) (?:ON|on|enabled|set|requested)(?:,| but)|requires|is (?:only|not) supported)`,
  ),
];

const CONFIGURE_OFFER = new RegExp(
  String.raw`(?:${TOLD}|\(|\bor |\bgive: )(--(?:without|disable)-[\w-]{2,40}|--with-[\w-]{2,40}=(?:no|ifavailable)\b|--with-[\w-]{2,40}(?= to ignore))`,
  'i',
);

/** A project's own check often names the option that leaves the failing part out. */
function offeredOption({ text, printer, wrapper }: Message, build: Build): Verdict | undefined {
  if (wrapper) return undefined;
  const isCmake = printer === 'cmake' && /\(message\)/i.test(text);
  const [, name, value = 'OFF'] = (isCmake && OFFERS.map((offer) => offer.exec(text)).find(Boolean)) || [];
  const option = printer === 'configure' && CONFIGURE_OFFER.exec(text)?.[1];
  const fix = name
    ? define(name, value, `Add -D${name}=${value} to the cmake command.`)
    : option && configureWith(`Add ${option} to the configure command.`, build, [option]);
  if (!fix) return undefined;
  return possible(`The project's own check stopped the build, and names the option ${name ?? String(option)}.`, {
    ...fix,
    risk: 'It may leave a feature out. To keep that, install what the message asks for.',
    effect: 'altersProduct',
  });
}

/** The project's own check speaks of a lack, in words that no wording reads. */
function namedLibraries(message: Message, build: Build): Verdict | undefined {
  const { printer, text, wrapper, span } = message;
  const listedBelow = text.endsWith(':') ? build.near(message).find(({ line }) => line > span.endLine)?.text : '';
  const body = `${message.body} ${listedBelow ?? ''}`;
  const isOwnCheck =
    printer === 'configure' ||
    (printer === 'cmake' && /\(message\)/i.test(text)) ||
    /^ERROR: |Problem encountered/.test(text);
  const providers =
    isOwnCheck && !wrapper && /\bfind\b|\bfound|missing|require|install|\bneed|locate|check failed|not link/i.test(body)
      ? librariesNamedIn(body)
      : [];
  if (providers.length === 0) return undefined;
  return {
    confidence: 'possible',
    cause: `The project's own check stopped the build, and names ${listed(providers.map(({ name }) => name))}.`,
    fixes: install(
      providers.map((provider) => ({ ...provider, fromSystem: build.setup.platform !== 'windows' })),
      build,
    ),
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
      const known = knownCommandAt(message, build) ?? offeredOption(message, build);
      if (known) return known;
      const [at, advice] = adviceAt(message, build) ?? [];
      const lacked = !advice || /install/i.test(advice) ? namedLibraries(message, build) : undefined;
      if (lacked) return lacked;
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
