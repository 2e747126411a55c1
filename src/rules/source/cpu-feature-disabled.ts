import type { Rule } from '../../model/rule.js';
import { likely } from '../../model/verdict.js';

export default {
  id: 'source/cpu-feature-disabled',
  title: 'The code uses CPU instructions that its flags do not enable',
  explanation:
    'gcc and clang refuse an SSE or AVX intrinsic unless a -m flag enables its instruction set. Projects often rely ' +
    'on -march=native, which enables less on an older CPU, in a virtual machine or under emulation.',
  sources: [],
  shownBy: 'gcc 12',
  log: {
    signs: ['target specific option mismatch', 'requires target feature'],
    check({ severity, text, body, details }) {
      const intrinsic = /\b(_mm(?:256|512)?_\w{1,60})/.exec(body)?.[1];
      if (severity !== 'error' || !intrinsic) return undefined;
      const feature = /requires target feature '([\w.]{1,20})'/.exec(body)?.[1];
      const flag = feature ? `-m${feature}` : '-march=native';
      return likely(
        `The code calls ${intrinsic}, but the compiler's flags do not enable the instruction set that it belongs to.`,
        {
          summary: `If this CPU has those instructions, enable them with ${flag}.`,
          risk: 'The program then does not run on a CPU that lacks them.',
          effect: 'altersProduct',
          steps: [
            {
              kind: 'flags',
              for: [text, ...details].some((line) => /\.c:\d/.test(line)) ? 'c' : 'cxx',
              flags: [flag],
            },
          ],
        },
        "If it does not, turn off the project's AVX, FMA or F16C option.",
      );
    },
  },
} satisfies Rule;
