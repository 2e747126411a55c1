// The variable with the toolkit's folder holds something else, which the path of nvcc that the build made from it shows.
import type { Step } from '../../../model/fix.js';
import type { Remedy } from '../../../model/remedy.js';
import type { Build, Verdict } from '../../../model/rule.js';
import { chore } from '../../../remedies/stock/chores.js';
import { findOrBringToolkit, rootIn } from '../../../remedies/stock/find-toolkit.js';
import { followedBy } from '../../../remedies/stock/supply.js';
import { hasOwnMakefile, installToolkit, onlyIf } from '../../../remedies/stock/toolkit.js';

/** Makefiles have no common name for it. One that a Makefile lacks does nothing. */
const MAKE_ROOTS = ['CUDA_PATH', 'CUDA_HOME', 'CUDA_DIR', 'CUDA_ROOT', 'CUDAPATH', 'CUDA_INSTALL_PATH'];

/** A Makefile that runs nvcc by its full path reads neither PATH nor, as a rule, the environment. */
export function toldToMake(remedy: Remedy, { setup }: Build): Remedy {
  if (!hasOwnMakefile(setup) || setup.platform === 'windows' || !remedy.steps) return remedy;
  const root = rootIn(remedy) ?? '${env:CUDA_HOME}';
  const settings = [...MAKE_ROOTS.map((name) => [name, root]), ['NVCC', `${root}/bin/nvcc`]];
  const steps = settings.map(([name = '', value = '']): Step => ({ kind: 'option', name, value }));
  return followedBy(remedy, 'Give make that folder too, under each name that Makefiles use for it.', ...steps);
}

/** `roots` are the folders that may have been meant. */
function malformed(path: string): { fault: string; roots: string[] } | undefined {
  const root = path.replace(/[\\/]{1,2}bin[\\/]{1,2}nvcc(?:\.exe)?$/, '');
  if (root === path) return undefined;
  if (root === '' || root === 'None') return { fault: 'is empty', roots: [] };
  const folders = root.split(root.includes(';') || /^[A-Z]:/i.test(root) ? ';' : ':');
  // The list may hold a guide's placeholder, or folders below the toolkit's.
  const roots = folders
    .filter((folder) => /^(?:\/|[A-Z]:)/i.test(folder))
    .map((folder) => folder.replace(/[\\/]{1,2}(?:bin(?:[\\/]nvcc)?|lib|lib64|libnvvp|include)$/, ''));
  if (folders.length > 1) return { fault: 'holds a list, as PATH does', roots };
  if (/[\\/]bin$/.test(root)) return { fault: 'ends in bin', roots };
  return /[\\/]bin[\\/]nvcc$/.test(root) ? { fault: 'names nvcc itself', roots } : undefined;
}

export function badRoot(path: string, build: Build, attempt = `The build ran ${path}`): Verdict | undefined {
  const { fault, roots = [] } = malformed(path) ?? {};
  if (!fault) return undefined;
  const windows = build.setup.platform === 'windows';
  const root = roots.find((folder) => /cuda/i.test(folder)) ?? roots[0];
  const value = root ?? '${env:CUDA_PATH}';
  const set = chore(
    `Set CUDA_HOME to one folder, the one that holds bin/nvcc${root ? `: ${root}` : ''}.`,
    ...['CUDA_HOME', ...(windows && root ? ['CUDA_PATH'] : [])].map((name): Step => ({ kind: 'setEnv', name, value })),
    // CMake has kept the path that it made from the variable.
    ...(build.setup.cmake ? [{ kind: 'toolkit', root } as const] : []),
  );
  const isPlain = windows || new Set(roots).size === 1;
  const first = toldToMake(isPlain ? set : findOrBringToolkit(build, roots.slice(0, 4)), build);
  return {
    confidence: root ? 'certain' : 'likely',
    cause: `${attempt}, which does not exist. The variable with the toolkit's folder, usually ${windows ? 'CUDA_HOME or CUDA_PATH' : 'CUDA_HOME'}, ${fault}.`,
    fixes: [
      followedBy(first, "Correct the variable in your shell's start-up file too."),
      ...(windows && !root ? [onlyIf('there is no toolkit', installToolkit(build))] : []),
    ],
  };
}
