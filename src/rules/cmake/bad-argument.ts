import type { Message } from '../../model/message.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import type { PathRejection, UnknownGenerator } from '../../model/symptoms/faults.js';
import { isCutShort } from './wrong-generator/generators.js';
import { chore } from '../../remedies/stock/chores.js';

const EXTRA_PATH = 'Ignoring extra path from command line';
const QUOTE_IT = 'Put double quotes round the whole argument, as in "-DNAME=value".';
const SINGLE_QUOTES = 'cmd does not treat single quotes as quotes';

const verdict = (cause: string, fix = QUOTE_IT, rest?: Partial<Verdict>): Verdict => ({
  confidence: 'likely',
  cause,
  fixes: [{ summary: fix }],
  ...rest,
});

/** What a piece of an argument tells of how it was cut off. */
function whyCut(piece: string): string | undefined {
  if (/(?:^|\/)'|'$/.test(piece)) return SINGLE_QUOTES;
  if (/(?:^|\/)\.\w[^/]*$/.test(piece) && !/(?:^|\/)\.(?:\.|git|build|cache)$/.test(piece))
    return 'PowerShell splits an unquoted -DNAME=value at its first dot';
  if (/(?:^|\/)[\\^`]$|\/ $/.test(piece)) return 'this shell does not continue a line with that character';
  if (/(?:^|\/)[–—]/.test(piece)) return 'its dash is a typographic one, as copied from a web page';
  return /^[A-Z]:[\\/]Program$|(?:^|(?<!Program )\/)(?:Files|\(x86\)|Studio|Toolkit)(?:[\\/]|$)/i.test(piece)
    ? 'a path with spaces had no quotes'
    : undefined;
}

function fixFor(why: string): string {
  if (why === SINGLE_QUOTES) return 'Use double quotes in place of the single quotes.';
  if (why.includes('dash')) return 'Type each dash again as a plain -.';
  return why.includes('continue') ? 'Write the command on one line.' : QUOTE_IT;
}

function extraPaths(build: Build): string[] {
  return build.linesWith(EXTRA_PATH).flatMap(({ text }) => /command line: "(.{1,400})"/.exec(text)?.[1] ?? []);
}

function refusedArgument({ text }: Message): Verdict | undefined {
  const unparsed = /Parse error in command line argument: (?:-D)?(\S{0,200})/.exec(text)?.[1];
  if (unparsed !== undefined) {
    const name = /^\w+$/.test(unparsed) ? unparsed : 'NAME';
    const cause = `The -D option ${unparsed} reached CMake without = and a value. A space beside the = does that, and so does a batch file, which splits its arguments at =.`;
    return verdict(cause, `Write "-D${name}=value" as one argument, in double quotes and with no space round the =.`, {
      confidence: 'certain',
    });
  }
  const unknown = /CMake Error: Unknown argument (-\S{0,200})/.exec(text)?.[1];
  // A long option in lower case may just be newer than this CMake.
  if (unknown !== undefined && !/^--(?!config|target|parallel|build|prefix)[a-z]/.test(unknown)) {
    const forBuild = /^(?:-j|--(?:config|target|parallel|build))/.test(unknown);
    const fix = forBuild
      ? 'Configure first. Then run cmake --build FOLDER, with --build first and its options after it.'
      : `A variable is set with -DNAME=value. Compiler flags go inside its quotes: "-DCMAKE_CXX_FLAGS=-a -b".`;
    return verdict(`CMake does not take the argument ${unknown} when it configures.`, fix);
  }
  const version = /Invalid CMAKE_POLICY_VERSION_MINIMUM value "(\d)"/.exec(text)?.[1];
  if (!version) return undefined;
  return {
    confidence: 'likely',
    cause: `CMAKE_POLICY_VERSION_MINIMUM arrived as ${version}, because PowerShell splits an unquoted -DNAME=value at its first dot.`,
    fixes: [
      chore('Put the whole argument in double quotes.', {
        kind: 'define',
        name: 'CMAKE_POLICY_VERSION_MINIMUM',
        value: '3.5',
      }),
    ],
  };
}

/** A path that CMake cannot find, because it is only a piece of what was typed. */
function halfAPath({ role, path }: PathRejection, build: Build): Verdict | undefined {
  const stray = role === 'sourceFolder' && /\/([-_]?D[A-Z]\w{2,80}=.{0,99}|[A-Z]\w{2,80}=.{0,99})$/.exec(path)?.[1];
  if (stray)
    return verdict(
      `CMake took ${stray} for the source folder.`,
      'Start each variable with -D, and give the source folder with -S.',
    );
  const why = [path, ...extraPaths(build)].map(whyCut).find(Boolean);
  return why === undefined
    ? undefined
    : verdict(`CMake got ${path}, which is only a piece of an argument: ${why}.`, fixFor(why));
}

function halfAGenerator({ name }: UnknownGenerator): Verdict | undefined {
  if (!isCutShort(name)) return undefined;
  const cause = `The generator's name ended after ${name}, because ${name.startsWith("'") ? SINGLE_QUOTES : 'it had no quotes'}.`;
  return verdict(cause, 'Put the whole name after -G in double quotes.', { confidence: 'certain' });
}

/** link.exe adds .obj to the first piece of a path that was split at its space. */
function splitForLinker({ text }: Message): Verdict | undefined {
  if (!/['"“][A-Z]:[\\/]Program\.obj['"”]/i.test(text)) return undefined;
  const fix = "Put double quotes round the path under Program Files, in the linker's flags or Additional Dependencies.";
  return verdict('A path under Program Files reached the linker without quotes, and was split at its space.', fix);
}

export default {
  id: 'cmake/bad-argument',
  title: 'The shell split or changed an argument',
  explanation:
    'CMake sees what the shell hands it, not what was typed. Every shell splits at an unquoted space. cmd ignores single ' +
    'quotes. PowerShell splits a bare -D value at a dot. bash and PowerShell end the command at a semicolon. CMake often ' +
    'takes the loose piece for a folder, and goes on with half a value.\n\n' +
    'Double quotes round the whole argument work in all three shells.',
  sources: ['https://github.com/json-structure/sdk/pull/178', 'https://github.com/PowerShell/PowerShell/issues/6291'],
  on: { pathRejected: halfAPath, unknownGenerator: halfAGenerator },
  log: {
    signs: [
      EXTRA_PATH,
      'Parse error in command line argument',
      'Unknown argument -',
      'Invalid CMAKE_POLICY_VERSION_MINIMUM',
      'Program.obj',
    ],
    check(message) {
      const extra = /extra path from command line: "(.{1,400})"/.exec(message.text)?.[1];
      if (extra === undefined) return refusedArgument(message) ?? splitForLinker(message);
      const why = whyCut(extra);
      if (why === undefined) return undefined;
      return verdict(`CMake ignored ${extra}, which was cut off another argument: ${why}.`, fixFor(why), {
        severity: 'warning',
      });
    },
  },
  explains: ({ text }, root) =>
    root.severity === 'error' &&
    /Problem processing arguments|Run 'cmake --help'|unable to find a build program/.test(text),
} satisfies Rule;
