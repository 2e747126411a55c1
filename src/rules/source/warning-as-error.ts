import type { Message } from '../../model/message.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule } from '../../model/rule.js';
import { baseName, listed, unique } from '../../model/words.js';
import { NEWER_REVISION } from '../../remedies/stock/chores.js';
import { addFlags } from '../../remedies/stock/added-flags.js';
import { symptomsIn } from '../../symptoms/read.js';
import { inLogs } from '../../symptoms/surroundings.js';

/** These say that something is undeclared or of the wrong type, and the build would fail further on anyway. */
const REAL_FAULTS = /implicit-function-declaration|C4430|C4716|C4576|C4235/;
const MOST_NAMED = 6;

/** cl names the warning on the line after its C2220. */
const warningAfter = (message: Message, build: Build): string | undefined =>
  build
    .near(message)
    .filter(({ line }) => line > message.span.endLine)
    .map(({ text }) => / (C[45]\d{3}) ?:/.exec(text)?.[1])
    .find(Boolean);

const promotedIn = ({ errors }: Build): string[] =>
  errors
    .slice(0, 200)
    .flatMap(symptomsIn)
    .flatMap((other) => (other.kind === 'compileError' && other.promotedBy === '-Werror' && other.check) || []);

function exempt(warning: string, build: Build, { file = '', command = '' }: Message): Remedy {
  const disable = (stage: 'c' | 'cxx' | 'nvcc', flag: string): Remedy =>
    addFlags(`Disable this one warning with ${flag}.`, stage, [flag], 'skipsCheck');
  if (warning.startsWith('C')) return disable(file.endsWith('.c') ? 'c' : 'cxx', `/wd${warning.slice(1)}`);
  if (warning.startsWith('#')) return disable('nvcc', `-diag-suppress=${warning.slice(1, -2)}`);
  const flags = unique([warning, ...promotedIn(build)])
    .slice(0, MOST_NAMED)
    .map((name) => `-Wno-error=${name.slice(2)}`);
  const summary = `Keep ${flags.length > 1 ? 'these as warnings' : 'this one a warning'} with ${listed(flags)}.`;
  if (/\.cuh?$/.test(file) || command.includes('nvcc'))
    return addFlags(
      summary,
      'nvcc',
      flags.map((flag) => `-Xcompiler=${flag}`),
      'skipsCheck',
    );
  // A .h file does not show the language of the source that included it.
  return addFlags(summary, file.endsWith('.h') ? ['c', 'cxx'] : file.endsWith('.c') ? 'c' : 'cxx', flags, 'skipsCheck');
}

export default {
  id: 'source/warning-as-error',
  title: 'A warning is treated as an error',
  explanation:
    "The project builds with -Werror or /WX, and this compiler warns where its authors' did not. The code is " +
    'usually as sound as it was for them. The flag on a command line proves nothing: the error itself must carry the ' +
    'mark.\n\nExempt the one warning rather than all of them.',
  sources: ['https://github.com/microsoft/onnxruntime/issues/16942'],
  fallback: true,
  on: inLogs({
    compileError({ check, promotedBy }, build, message) {
      if (!promotedBy || REAL_FAULTS.test(check ?? '')) return undefined;
      const warning = check ?? (promotedBy === '/WX' ? warningAfter(message, build) : undefined);
      const where = message.fileLine !== undefined && message.file ? ` in ${baseName(message.file)}` : '';
      return {
        confidence: promotedBy === '-Werror' || promotedBy === '/WX' ? 'certain' : 'likely',
        cause: `${warning ? `The warning ${warning}` : 'A warning'}${where} stops the build only because ${promotedBy} makes it an error.`,
        fixes: [
          ...(warning ? [exempt(warning, build, message)] : []),
          {
            summary: `Remove ${promotedBy} from the project's flags. Many projects have an option for that, with WERROR or WARNING in its name.`,
            effect: 'skipsCheck',
            steps: [{ kind: 'allowWarnings' }],
          },
          NEWER_REVISION,
        ],
      };
    },
  }),
} satisfies Rule;
