import type { Rule, Verdict } from '../../model/rule.js';
import { likely } from '../../model/verdict.js';
import { addFortranFlag } from '../../remedies/stock/other-tools.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';

const allow = (fault: string, flag: string): Verdict => likely(`The Fortran code ${fault}.`, addFortranFlag(flag));

export default {
  id: 'source/fortran',
  title: 'gfortran refuses older Fortran, or a module of another release',
  explanation:
    'Many C and C++ projects bring numerical code in Fortran. gfortran 10 made errors of two habits that are common ' +
    'there, and has a flag to allow each. A .mod file can be read only by a gfortran of about the release that wrote it.',
  sources: ['https://gcc.gnu.org/gcc-10/porting_to.html'],
  log: fixedMessages(
    {
      signs: ['Error: Type mismatch ', 'Error: Rank mismatch ', 'Error: Actual argument contains too few'],
      pattern: / at \(1\)/,
      verdict: allow(
        'passes arguments of differing types or ranks, which gfortran refuses from release 10',
        '-fallow-argument-mismatch',
      ),
    },
    {
      signs: ['Error: BOZ ', 'allow-invalid-boz'],
      verdict: allow(
        'uses a binary or hexadecimal constant in a way that gfortran refuses from release 10',
        '-fallow-invalid-boz',
      ),
    },
    {
      signs: ['Error: Line truncated at'],
      verdict: allow('has lines of more than 132 characters', '-ffree-line-length-none'),
    },
    {
      signs: ['different version of GNU Fortran'],
      pattern: /module file .([\w./+-]{1,200}\.mod)/,
      verdict: ([file]) => ({
        confidence: 'certain',
        cause: `${file} was written by another release of gfortran.`,
        fixes: [
          {
            summary: `Build with the gfortran that built the library of ${file}, or build that library again with yours.`,
          },
        ],
      }),
    },
  ),
  explains: ({ text }) => text.includes(' at (1)'),
} satisfies Rule;
