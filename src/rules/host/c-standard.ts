import { needsFeatureMacro } from '../../knowledge/declaring-headers.js';
import type { Rule } from '../../model/rule.js';
import { addFlags } from '../../remedies/stock/added-flags.js';
import { buildWith } from '../../remedies/stock/host-compiler.js';
import { inLogs, isFirstOfRun, lineWithAny } from '../../symptoms/surroundings.js';

const BY_TRITON = ['/triton/'];

export default {
  id: 'host/c-standard',
  title: 'C code is compiled under too old a standard',
  explanation:
    'gcc 4 compiles C as C89 unless told otherwise, and so does any compiler that is given -ansi or -std=c89. A ' +
    'declaration inside "for (...)" then fails.\n\nSelect C99 with its GNU extensions. Plain -std=c99 hides POSIX functions.',
  sources: ['https://github.com/libopencm3/libopencm3/issues/773'],
  on: inLogs({
    missing({ artifact: { kind, name }, scope }, build, message) {
      const isC = message.printer === 'gcc' && /\.[ch]$/.test(message.file ?? '') && build.setup.platform !== 'windows';
      if (kind !== 'name' || scope || !isC || !needsFeatureMacro(name) || !isFirstOfRun(message, build))
        return undefined;
      const isStrict = /-std=c\d\d|-ansi/.test(message.command ?? '');
      const header =
        name === 'PATH_MAX' ? ['-include', 'limits.h'] : /^u[_il]/.test(name) ? ['-include', 'sys/types.h'] : [];
      const flags = ['-D_GNU_SOURCE', ...header];
      return {
        confidence: isStrict ? 'likely' : 'possible',
        cause: `${name} is not part of ISO C, and the C library hides it${isStrict ? ' under the strict standard that this build selects' : ' unless a feature macro asks for it'}.`,
        fixes: [addFlags(`Compile the C sources with ${flags.join(' ')}.`, 'c', flags)],
      };
    },
  }),
  log: {
    signs: ['only allowed in C99', 'used outside C99 mode', 'not allowed in ISO C90', '只允许在 C99'],
    check: ({ severity }, build) =>
      severity === 'warning' || severity === 'note'
        ? undefined
        : {
            confidence: 'certain',
            cause: 'The code is written in C99, and the compiler takes it for C89, as gcc 4 does by default.',
            // Triton writes its own command, and reads only CC.
            fixes: [
              lineWithAny(build, BY_TRITON)
                ? buildWith('g++', build, { from: '9', to: '11' })
                : addFlags('Compile the C sources with -std=gnu99.', 'c', ['-std=gnu99']),
            ],
          },
  },
  clues: BY_TRITON,
  explains: ({ text }) => text.includes('redefinition of'),
} satisfies Rule;
