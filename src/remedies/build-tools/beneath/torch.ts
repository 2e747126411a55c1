// The settings that PyTorch's extension builder reads, in a package's build or on import.
import { dottedList, fromDottedList, plainDottedList, revised } from '../../plan/architecture-lists.js';
import type { Ways } from '../build-tool.js';
import { listByRelease } from './by-release.js';
import { usesCmake } from './cmake-settings.js';
import { askForArchitectures, editArchitectures } from './common.js';
import { hostCompilerPath } from './toolchain.js';

const LIST = 'TORCH_CUDA_ARCH_LIST';

/** For a build that shows neither torch nor CMake, but may well use one. */
export const setEveryList: NonNullable<Ways['architectures']> = (draft, { list }, otherwise) => {
  if (draft.context.setup.torchExtension ?? usesCmake(draft)) {
    otherwise();
    return;
  }
  draft.set(LIST, plainDottedList(list) || undefined);
  draft.set('CUDAARCHS', list.join(';'));
};

export const TORCH_WAYS: Ways = {
  architectures(draft, { list }, otherwise) {
    // Without a list, torch builds for the GPUs that it sees.
    draft.set(LIST, plainDottedList(list) || undefined);
    if (usesCmake(draft)) otherwise();
  },
  changeArchitectures(draft, goal) {
    const own = fromDottedList(draft.valueOf(LIST) ?? '');
    const old = own.length > 0 ? own : (goal.seen ?? []);
    const list = revised(old, goal);
    if (list.length === 0) askForArchitectures(draft, goal);
    else
      draft.set(
        LIST,
        listByRelease(draft, goal, (each) => dottedList(revised(old, each))),
      );
    // torch chooses no GPU older than the toolkit serves, and ignores its list where setup.py has -gencode flags.
    const isOld = (name: string): boolean =>
      list.every((kept) => Number.parseInt(name, 10) < Number.parseInt(kept, 10));
    if (list.length > 0 && own.length === 0 && goal.drop?.some(isOld) && editArchitectures(draft, goal))
      draft.notes.unshift('The -gencode flags of a setup.py win over that list, so they are changed too.');
  },
  hostCompiler(draft, goal, otherwise) {
    if (goal.family === 'msvc' || usesCmake(draft)) otherwise();
    // torch gives CC to nvcc as its host compiler.
    else draft.reach({ kind: 'compiler', cxx: hostCompilerPath(goal) });
  },
};
