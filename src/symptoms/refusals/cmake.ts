// CMake and its modules.
import type { Wording } from '../../model/symptom.js';
import { DIALECTS } from '../typed/architecture-spelling.js';
import { wording } from '../wording.js';
import { standardNamed } from './standards.js';

const OWN_MODULE = /cmake[-\d.]{0,8}[\\/]Modules[\\/]FindCUDA/i;

export const CMAKE: readonly Wording[] = [
  wording(
    ['is not one of the following'],
    /CMAKE_CUDA_ARCHITECTURES: (.{1,200}?) is not one of the following/,
    ([value = '']) => ({ kind: 'architectureMisspelt', by: 'cmake', value }),
  ),
  wording(
    ['Unknown CUDA Architecture Name'],
    /Unknown CUDA Architecture Name (.{1,200}?) in /,
    ([value = ''], { file = '' }) => {
      // A keyword is refused only when something that the message hides stands beside it.
      if (!DIALECTS.findCuda.valid.test(value) || /^(?:Auto|Common|All)$/.test(value))
        return { kind: 'architectureMisspelt', by: 'findCuda', value };
      // PyTorch has a copy of the module, with a table of its own.
      const by = OWN_MODULE.test(file) ? 'findCuda' : 'torch';
      return { kind: 'architectureRefused', by, architecture: value.replace(/\.|\+PTX/g, '') };
    },
  ),
  wording(
    ['feature "cxx_std_', 'dialect "CXX'],
    /(?:feature "cxx_std_|dialect "CXX)(\d\d)".{1,60}?(?:known to CXX|the current) compiler "(GNU|Clang)"/,
    ([suffix, family]) => {
      const year = standardNamed(suffix);
      return year && { kind: 'standardRefused', by: family === 'GNU' ? 'gcc' : 'clang', year, language: 'cxx' };
    },
  ),
  wording(['dialect "CXX', 'dialect "CUDA'], /dialect "(CXX|CUDA)(\d\d)"/, ([language, suffix]) => {
    const year = standardNamed(suffix);
    return year && { kind: 'standardRefused', by: 'cmake', year, language: language === 'CUDA' ? 'cuda' : 'cxx' };
  }),
];
