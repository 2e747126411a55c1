import type { Remedy } from '../../model/remedy.js';
import type { Rule } from '../../model/rule.js';
import { enableCuda } from '../../remedies/stock/after-project.js';
import { fatalWording, lineNear } from '../../symptoms/surroundings.js';
import { FETCH_SUBMODULES } from '../../remedies/stock/chores.js';
import { followedBy } from '../../remedies/stock/supply.js';

const NO_COMPILER = 'Looking for a CUDA compiler - NOTFOUND';
const UNIDENTIFIED = 'CUDA compiler identification is unknown';
const RULE_VARIABLE = /Missing variable is: ?CMAKE_CUDA_(?:COMPILE|LINK|DEVICE_LINK|CREATE|ARCHIVE)_/;

const SHOW_NVCC: Remedy = {
  summary:
    'If the project turns CUDA on only where it finds nvcc, set CMAKE_CUDA_COMPILER to the full path of nvcc, in a new build folder.',
};

export default {
  id: 'cmake/cuda-not-enabled',
  title: 'A target needs CUDA, and the project has not enabled it',
  explanation:
    'CMake compiles .cu files only after project() or enable_language() has named CUDA, in the top folder or one ' +
    'above every target that needs it. find_package(CUDAToolkit) does not do that. Otherwise CMake ignores the ' +
    'files, and cannot tell how to link the target. ',
  sources: ['https://github.com/colmap/colmap/issues/1590', 'https://github.com/root-project/root/pull/23091'],
  fallback: true,
  log: {
    signs: [
      'language CUDA was requested',
      'Missing variable is',
      'Cannot determine link language',
      'not determine linker language',
    ],
    check(message, build) {
      const wording = fatalWording(message, build) ?? '';
      // A compiler that failed its identification leaves the same variables unset.
      if (build.linesWith(UNIDENTIFIED).length > 0) return undefined;
      const [searched] = build.linesWith(NO_COMPILER);
      const support = searched
        ? [{ at: searched, note: 'The project looked for nvcc, and found none that works.' }]
        : [];
      const fixes = searched ? [SHOW_NVCC, enableCuda(build)] : [enableCuda(build), SHOW_NVCC];
      if (wording.includes('language CUDA was requested') || RULE_VARIABLE.test(wording)) {
        const cause = 'A target needs CUDA, but that language is not enabled in its folder or any above it.';
        return { confidence: searched ? 'possible' : 'likely', cause, support, fixes };
      }
      const target = /determine link(?:er)? language for target:? "?([\w+.-]{0,120}\w)/.exec(wording)?.[1];
      if (!target) return undefined;
      const usesCuda = searched ?? lineNear(message, build, /cuda|gpu|nvcc|\.cu\b/i) ?? build.facts.all('cuda')[0];
      const sources = followedBy(
        FETCH_SUBMODULES,
        `An absent one leaves the source list of ${target} empty. If its sources are .c files, add C to the languages in project().`,
      );
      return {
        confidence: 'possible',
        cause: `The target ${target} has no source file in a language that the project has enabled. If its sources are .cu files, CUDA is not enabled.`,
        support,
        fixes: usesCuda ? [...fixes, sources] : [sources, ...fixes],
      };
    },
  },
  clues: [NO_COMPILER, UNIDENTIFIED],
} satisfies Rule;
