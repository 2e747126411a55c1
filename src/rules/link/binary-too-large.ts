import type { Rule } from '../../model/rule.js';
import { atLeast } from '../../model/version.js';
import { targetOwnGpu } from '../../remedies/stock/architectures.js';
import { chore } from '../../remedies/stock/chores.js';

const OVERFLOW =
  /relocation truncated to fit|relocation R_\w{1,40} out of range|relocation overflow|PC-relative offset overflow|failed to convert GOTPCREL|LNK1248|relocalisation tronquée|reubicación truncada|realocação truncada|перемещение обрезано/;
const DEVICE_CODE = /nvFatBin|nv_fatbin|fatbinData|cudafe1|\.cu\.o|cuda|cudnn|cublas|nccl/i;

export default {
  id: 'link/binary-too-large',
  title: 'The binary is larger than the linker can address',
  explanation:
    'Code and data must lie within 2 GB of each other. nvcc embeds a copy of every kernel for each architecture, so a ' +
    'long list of architectures, a debug build or static CUDA libraries can pass that. The relocation that overflows ' +
    'is often in an innocent file.\n\n' +
    'An overflow against .bss comes from huge static arrays instead.',
  sources: ['https://github.com/ggml-org/llama.cpp/issues/13446', 'https://github.com/apache/mxnet/issues/17262'],
  log: {
    signs: [
      'relocation truncated to fit',
      'out of range',
      'relocation overflow',
      'PC-relative offset overflow',
      'failed to convert GOTPCREL',
      'LNK1248',
      'relocalisation tronquée',
      'reubicación truncada',
      'realocação truncada',
      'перемещение обрезано',
    ],
    check({ text, severity }, build) {
      if (!OVERFLOW.test(text) || severity === 'warning') return undefined;
      const cuda = build.facts.version('cuda');
      if (/\.bss|COMMON/.test(text) && !DEVICE_CODE.test(text) && !cuda) {
        return {
          confidence: 'possible',
          cause: 'The binary spans more than 2 GB, through huge static arrays or embedded device code.',
          fixes: [
            { summary: 'Allocate huge arrays at run time, or compile and link with -mcmodel=medium.' },
            targetOwnGpu(build, 'If it holds CUDA code, build for fewer architectures'),
          ],
        };
      }
      const compress = ['-Xfatbin=-compress-all', ...(cuda && atLeast(cuda, '12.8') ? ['--compress-mode=size'] : [])];
      return {
        confidence: 'likely',
        cause:
          'The binary has grown past the 2 GB that its addresses can span. Device code for many GPU architectures is the usual reason.',
        fixes: [
          targetOwnGpu(build, 'Build for fewer architectures'),
          chore(
            `Compress the device code with ${compress.join(' ')}.`,
            { kind: 'flags', for: 'nvcc', flags: compress },
            { kind: 'rebuild' },
          ),
          {
            summary:
              "Drop device debug information (-G), link CUDA's shared libraries in place of the static ones, or split the library.",
          },
        ],
        wontHelp: "-mcmodel=large does not help: the C runtime and CUDA's static libraries were built without it.",
      };
    },
  },
} satisfies Rule;
