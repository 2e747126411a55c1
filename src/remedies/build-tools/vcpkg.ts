// A port that vcpkg builds. The person's own CMake options never reach it: the triplet does.
import { toolsetOfCompiler } from '../../knowledge/msvc.js';
import { hasArgument } from '../plan/context.js';
import type { Draft } from '../plan/draft.js';
import { passThroughEnvironment } from './beneath/cmake-settings.js';
import { inWords } from './beneath/common.js';
import type { BuildTool } from './build-tool.js';

const TRIPLET = 'a copy of your triplet file, chosen with --overlay-triplets';

function inTriplet(draft: Draft, setting: string, lead = 'Put'): void {
  draft.notes.push(`${lead} ${setting} in ${TRIPLET}.`);
}

export const vcpkg: BuildTool = {
  id: 'vcpkg',
  name: 'vcpkg',
  signs: ['BUILD_FAILED', 'vcpkg_execute_', 'vcpkg install failed', 'portfile.cmake'],
  endings: ['All requested installations completed', 'Running vcpkg install - done'],
  owns: (command) => command.program === 'vcpkg' && hasArgument(command, /^(?:install|upgrade)$/),
  places: { rest: "the port's portfile.cmake" },
  ways: {
    flags(draft, { for: stage, flags }, otherwise) {
      // vcpkg wants the C and C++ flags to be set together.
      const names = stage === 'link' ? ['LINKER'] : ['C', 'CXX'];
      const value = (name: string): string => (name === 'C' && stage === 'cxx' ? ' ' : ` ${inWords(flags)}`);
      // The CMake of each port reads the usual variables too, though vcpkg's cache of binaries does not notice them.
      otherwise();
      if (stage !== 'nvcc' && !draft.msvc)
        inTriplet(
          draft,
          names.map((name) => `string(APPEND VCPKG_${name}_FLAGS "${value(name)}")`).join(' and '),
          'For good, put',
        );
    },
    hostCompiler(draft, { family, version }, otherwise) {
      if (family !== 'msvc' || version === undefined) otherwise();
      else inTriplet(draft, `set(VCPKG_PLATFORM_TOOLSET_VERSION ${toolsetOfCompiler(version)})`);
    },
    jobs(draft, { count }) {
      draft.set('VCPKG_MAX_CONCURRENCY', String(count));
    },
  },
  passToCmake(draft) {
    passThroughEnvironment(draft, `VCPKG_CMAKE_CONFIGURE_OPTIONS in ${TRIPLET}`);
  },
  finish(draft) {
    // On Windows, ports are built in a clean environment.
    const names = draft.variables.map(({ name }) => name).filter((name) => !name.startsWith('VCPKG_'));
    if (draft.windows && names.length > 0) draft.prepend('VCPKG_KEEP_ENV_VARS', names.join(';'));
  },
};
