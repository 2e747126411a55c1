import type { Command } from '../../model/command.js';
import { hasArgument } from '../plan/context.js';
import {
  buildsFromSource,
  installAgain,
  localProject,
  passThroughCmakeArgs,
  PYTHON_PLACES,
  PYTHON_WAYS,
  removeKeptObjects,
} from './beneath/python.js';
import type { BuildTool } from './build-tool.js';

export const installsEditable = (command: Command): boolean => hasArgument(command, /^(?:-e|--editable)/);

export const pip: BuildTool = {
  id: 'pip',
  name: 'pip',
  signs: [
    'Building wheel',
    'Building editable',
    'Failed building wheel',
    'problem with pip',
    'subprocess-exited',
    'pip-build-',
    'pip-install-',
    'pip-req-build',
    'Getting requirements to build',
  ],
  endings: ['Successfully installed'],
  owns: (command) => command.program === 'pip' && hasArgument(command, /^(?:install|wheel)$/),
  places: PYTHON_PLACES,
  verbose: ['-v'],
  ways: {
    ...PYTHON_WAYS,
    noBuildIsolation(draft, _, otherwise) {
      if (draft.command) draft.add(['--no-build-isolation']);
      else otherwise();
      // An older pip would run `setup.py develop`, which isolates the build all the same.
      if (draft.command && installsEditable(draft.command)) draft.add(['--use-pep517']);
    },
    rebuild(draft, goal, otherwise) {
      if (goal.package !== undefined && !buildsFromSource(draft)) {
        otherwise();
        return;
      }
      draft.rebuild = true;
      draft.add(['--no-cache-dir']);
      // Without --no-deps, pip would install torch again too.
      if (!draft.holds('wheel')) installAgain(draft, ['--force-reinstall', '--no-deps']);
    },
  },
  passToCmake: passThroughCmakeArgs,
  finish(draft) {
    removeKeptObjects(draft, localProject(draft));
  },
};
