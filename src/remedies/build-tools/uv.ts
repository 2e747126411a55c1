import { hasArgument } from '../plan/context.js';
import type { Draft } from '../plan/draft.js';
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

const isPipStyle = ({ command }: Draft): boolean => command?.program === 'pip';

export const uv: BuildTool = {
  id: 'uv',
  name: 'uv',
  signs: [
    'Failed to build `',
    'Failed to download and build',
    'builds-v0',
    'sdists-v',
    'The build backend returned an error',
  ],
  owns: (command) =>
    /(?:^|[\\/])uv(?:\.exe)?$/i.test(command.words[0]?.value ?? '') &&
    hasArgument(command, /^(?:install|sync|add|build)$/),
  places: PYTHON_PLACES,
  verbose: ['-v'],
  ways: {
    ...PYTHON_WAYS,
    noBuildIsolation(draft, goal) {
      // A project's own package is built too, with a backend that its environment lacks.
      if (goal.package && draft.command && !isPipStyle(draft))
        draft.add(['--no-build-isolation-package', goal.package]);
      else if (draft.command) draft.add(['--no-build-isolation']);
      else draft.set('UV_NO_BUILD_ISOLATION', '1');
    },
    rebuild(draft, goal) {
      draft.rebuild = goal.package === undefined;
      if (goal.package !== undefined && !buildsFromSource(draft)) {
        const anew = ['--reinstall', '--no-deps', '--no-cache', '--no-build-isolation', '--no-binary', goal.package];
        draft.preparation.push({ kind: 'run', argv: ['uv', 'pip', 'install', ...anew, goal.package] });
      } else if (!draft.holds('build')) {
        draft.add(['--no-cache']);
        if (goal.package !== undefined) draft.add(['--reinstall-package', goal.package]);
        // The lock file keeps the versions of a project's packages.
        else if (isPipStyle(draft)) installAgain(draft, ['--reinstall', '--no-deps']);
        else draft.add(['--reinstall']);
      }
    },
  },
  passToCmake: passThroughCmakeArgs,
  finish(draft) {
    removeKeptObjects(draft, isPipStyle(draft) ? localProject(draft) : '.');
  },
};
