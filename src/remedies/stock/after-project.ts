// Lines that a CMake project lacks, given from outside. CMake reads the file after each project() call.
import type { Step } from '../../model/fix.js';
import type { Remedy } from '../../model/remedy.js';
import type { Situation } from '../../model/situation.js';

const LINES = {
  nvtx: ['include_guard(GLOBAL)', 'add_library(CUDA::nvToolsExt INTERFACE IMPORTED GLOBAL)'],
  toolkit: ['find_package(CUDAToolkit REQUIRED)'],
  language: ['enable_language(CUDA)'],
} as const;

/** Reads the person's own such file first. Where we cannot see their cache, its last saved state still names that file. */
const ownFileFirst = (own: string): string[] => [
  'if(EXISTS "${CMAKE_BINARY_DIR}/CMakeCache.txt")',
  'load_cache("${CMAKE_BINARY_DIR}" READ_WITH_PREFIX OLD_ CMAKE_PROJECT_INCLUDE)',
  'endif()',
  `set(${own} "\${OLD_CMAKE_PROJECT_INCLUDE}" CACHE STRING "")`,
  `foreach(own IN LISTS ${own})`,
  'include("${own}")',
  'endforeach()',
];

/** `topic` is one word, and `added` holds no text from a log. */
export function afterProject(topic: string, added: readonly string[], { setup }: Situation): Step[] {
  const [name, own] = [`.whybuild-${topic}.cmake`, `INCLUDE_BEFORE_WHYBUILD_${topic.toUpperCase()}`];
  const lines = [...ownFileFirst(own), ...added];
  const quoted = lines.map((line) => `'${line}'`);
  const text = {
    bash: `printf '%s\\n' ${quoted.join(' ')} > ~/${name}`,
    cmd: lines.map((line, index) => `echo ${line}${index > 0 ? '>>' : '>'} "%USERPROFILE%\\${name}"`).join('\n'),
    powershell: `Set-Content "$env:USERPROFILE\\${name}" ${quoted.join(', ')}`,
  };
  const home = setup.platform === 'windows' ? '${env:USERPROFILE}' : '${env:HOME}';
  return [
    { kind: 'script', text },
    { kind: 'define', name: 'CMAKE_PROJECT_INCLUDE', value: `${home}/${name}`, oldValueTo: own },
  ];
}

export const emptyNvtxTarget = (situation: Situation): Remedy => ({
  summary:
    'Define CUDA::nvToolsExt as an empty target before find_package(Torch), in a file that CMAKE_PROJECT_INCLUDE names. PyTorch only asks that it exists.',
  effect: 'keepsProduct',
  steps: afterProject('nvtx', LINES.nvtx, situation),
});

export const findToolkitTargets = (situation: Situation): Remedy => ({
  summary:
    'Add find_package(CUDAToolkit REQUIRED) above the target that links to it. That needs CMake 3.17 or newer. The commands do it from outside the project.',
  effect: 'keepsProduct',
  steps: afterProject('toolkit', LINES.toolkit, situation),
});

export const enableCuda = (situation: Situation): Remedy => ({
  summary:
    'Add CUDA to the languages in the top CMakeLists.txt: project(NAME LANGUAGES CXX CUDA), or enable_language(CUDA). The commands do it from outside the project.',
  effect: 'keepsProduct',
  steps: afterProject('language', LINES.language, situation),
});
