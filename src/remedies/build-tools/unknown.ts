// A script, or a log that shows no build tool.
import { gencodeFlagsFor, isNumbered } from '../plan/architecture-lists.js';
import { buildsWith } from '../plan/context.js';
import { COMPILERS_EXAMINED } from './beneath/cmake-settings.js';
import { readsAppendedFlags, wrapOrAsk } from './beneath/common.js';
import { hostCompilerPath, toolkitPaths } from './beneath/toolchain.js';
import { setEveryList } from './beneath/torch.js';
import type { BuildTool } from './build-tool.js';

export const unknownTool: BuildTool = {
  name: 'build',
  signs: [],
  owns: () => false,
  startedBy: buildsWith(/^ninja$/),
  places: {
    architectures: "CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST or nvcc's -gencode flags",
    rest: "the project's build files",
  },
  ways: {
    architectures(draft, goal, otherwise) {
      setEveryList(draft, goal, otherwise);
      // A Makefile or a script reads neither list. nvcc adds these to the build's own.
      const flags = goal.list.filter(isNumbered).flatMap(gencodeFlagsFor);
      const isPlain = !draft.context.setup.torchExtension && !draft.context.setup.cmake;
      if (isPlain && flags.length > 0 && readsAppendedFlags(draft)) draft.reach({ kind: 'flags', for: 'nvcc', flags });
    },
    toolkit(draft, goal, otherwise) {
      otherwise();
      if (!draft.windows && !draft.context.setup.cmake) draft.set('CUDA_PATH', toolkitPaths(draft, goal).root);
    },
    flags(draft, goal, otherwise) {
      // CXXFLAGS would cancel the defaults of a Makefile or a configure script.
      if (goal.for === 'nvcc' || draft.msvc || draft.context.setup.cmake) otherwise();
      else wrapOrAsk(draft, goal);
    },
    link(draft, _, otherwise) {
      // The remedy names the libraries, so only the place is left to say.
      if (draft.msvc || draft.context.setup.cmake) otherwise();
      else draft.notes.push("The link command is in the project's build files, or in the script that you ran.");
    },
    hostCompiler(draft, goal, otherwise) {
      otherwise();
      if (goal.family !== 'msvc') draft.set('CUDAHOSTCXX', hostCompilerPath(goal));
    },
    jobs(draft, { count }, otherwise) {
      if (draft.command) draft.add([`-j${count}`], ['-j']);
      else otherwise();
    },
  },
  finish(draft) {
    if (draft.rebuild)
      draft.notes.push('Delete what is already built first; with pip, add --no-cache-dir --force-reinstall --no-deps.');
    if (draft.cmake.stale.has(COMPILERS_EXAMINED)) draft.notes.push('CMake reads these only in a new build folder.');
  },
};
