import type { Rule } from '../../model/rule.js';
import { chore } from '../../remedies/stock/chores.js';
import { flagForCl } from '../../remedies/stock/host-compiler.js';

export default {
  id: 'host/msvc-traditional-preprocessor',
  title: "CCCL refuses MSVC's default preprocessor",
  explanation:
    "Thrust, CUB and libcu++ (CCCL) rely on a conforming preprocessor, and MSVC's default one is not. CUDA 13.1 " +
    'warns of it, and from 13.2 it is an error.\n\n' +
    'Pass /Zc:preprocessor to cl: through -Xcompiler for .cu files, and directly for .cpp files that include CCCL.',
  sources: [
    'https://github.com/NVIDIA/cuda-samples/pull/412',
    'https://github.com/NVIDIA/warp/pull/1543',
    'https://github.com/stotko/stdgpu/pull/487',
  ],
  log: {
    signs: ['with traditional preprocessor'],
    check({ text, severity }) {
      // CUDA 13.1 prints the same words as a warning.
      if (severity !== 'error' && !/C1189|#error/.test(text)) return undefined;
      return {
        confidence: 'certain',
        cause: "From CUDA 13.2, Thrust, CUB and libcu++ refuse MSVC's traditional preprocessor, which is cl's default.",
        fixes: [
          chore(
            'Select the conforming preprocessor: -Xcompiler=/Zc:preprocessor for nvcc, and /Zc:preprocessor for .cpp files.',
            ...flagForCl('/Zc:preprocessor'),
          ),
          {
            summary:
              'If other code needs the traditional preprocessor, define CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING.',
            risk: "It only removes the check. CCCL's macros may then expand wrongly.",
            effect: 'skipsCheck',
            steps: [{ kind: 'flags', for: 'nvcc', flags: ['-DCCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING'] }],
          },
        ],
        wontHelp: 'nvcc takes a bare /Zc:preprocessor for a file name.',
      };
    },
  },
} satisfies Rule;
