// vcpkg: the one that a build already uses, or a new copy, since Windows has no libraries of its own.
import type { Step } from '../../model/fix.js';
import type { Setup } from '../../model/situation.js';
import { plainOffer, run, shows, stemOf, type PackageManager } from './manager.js';

const NEW_ROOT = '${env:USERPROFILE}\\.whybuild\\vcpkg';

/** Git Bash would turn the /c of "cmd /c" into a folder. */
const BOOTSTRAP: Step = {
  kind: 'script',
  text: {
    cmd: String.raw`call "%USERPROFILE%\.whybuild\vcpkg\bootstrap-vcpkg.bat" -disableMetrics`,
    powershell: String.raw`& "$env:USERPROFILE\.whybuild\vcpkg\bootstrap-vcpkg.bat" -disableMetrics`,
    bash: '"$USERPROFILE/.whybuild/vcpkg/bootstrap-vcpkg.bat" -disableMetrics',
  },
};

/** MinGW can neither build nor link the C++ libraries of MSVC's triplet. */
const tripletOf = ({ mingw }: Setup): string => (mingw ? 'x64-mingw-dynamic' : 'x64-windows');

const hostOption = (setup: Setup): string[] =>
  setup.mingw && setup.platform === 'windows' ? [`--host-triplet=${tripletOf(setup)}`] : [];

function portOf(name: string, setup: Setup): string {
  if (setup.platform !== 'windows' || shows(setup, 'vcpkgManifest')) return name;
  return `${name}:${tripletOf(setup)}${!setup.mingw && shows(setup, 'vcpkgStatic') ? '-static' : ''}`;
}

export const vcpkg: PackageManager = {
  id: 'vcpkg',
  how: 'using vcpkg',
  names: 'vcpkg',
  signs: {
    vcpkg: [
      'vcpkg.cmake',
      'vcpkg/installed',
      'vcpkg\\installed',
      'vcpkg_installed',
      'Running vcpkg install',
      '$ vcpkg ',
      '>vcpkg ',
    ],
    vcpkgManifest: ['vcpkg_installed', 'Running vcpkg install'],
    vcpkgStatic: ['x64-windows-static'],
  },
  offer: (wanted) =>
    wanted.provider.origin === 'thirdParty' && !wanted.provider.tool ? plainOffer(wanted) : undefined,
  commands: (packages, { setup }) => [
    run(
      'vcpkg',
      ...(shows(setup, 'vcpkgManifest') ? ['add', 'port'] : ['install', ...hostOption(setup)]),
      ...packages.map((name) => portOf(name, setup)),
    ),
  ],
  findOwner: (artifact) => [run('vcpkg', 'search', stemOf(artifact))],
};

export const newVcpkg: PackageManager = {
  id: 'newVcpkg',
  how: 'using vcpkg, which the first commands fetch',
  names: 'vcpkg',
  isGuess: true,
  signs: {},
  isAtHand: (setup) => setup.platform === 'windows' && !shows(setup, 'vcpkg') && !shows(setup, 'msys2'),
  offer(...request) {
    const offer = vcpkg.offer?.(...request);
    return offer && { ...offer, prefix: `${NEW_ROOT}\\installed\\${tripletOf(request[1].setup)}` };
  },
  commands: (packages, { setup }) => [
    run('git', 'clone', '--depth', '1', 'https://github.com/microsoft/vcpkg', NEW_ROOT),
    BOOTSTRAP,
    // --classic ignores any vcpkg.json of the project's.
    run(
      `${NEW_ROOT}\\vcpkg.exe`,
      'install',
      '--classic',
      ...hostOption(setup),
      ...packages.map((name) => `${name}:${tripletOf(setup)}`),
    ),
  ],
};
