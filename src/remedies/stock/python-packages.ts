// Remedies that change how a Python package is built.
import type { Step } from '../../model/fix.js';
import type { Provider } from '../../model/provider.js';
import type { Remedy } from '../../model/remedy.js';
import type { Situation } from '../../model/situation.js';
import type { Version, VersionRange } from '../../model/version.js';
import { install } from '../package-managers/install.js';
import { run } from '../package-managers/manager.js';
import { pipInstall, pythonOf } from '../package-managers/pip.js';
import { chore } from './chores.js';

export const setting = (name: string, value: string, summary = `Set ${name} to ${value}.`): Remedy =>
  chore(summary, { kind: 'setEnv', name, value });

/** An isolated build does not see what is installed, and without isolation nothing brings setuptools. */
export function installForBuild(
  request: { provider: Provider | string; range?: VersionRange },
  isolated: boolean,
  situation: Situation,
): Remedy {
  if (!isolated) return install([request], situation)[0];
  const others = ['setuptools', 'wheel'].filter((id) => id !== request.provider);
  const [{ summary, steps = [] }] = install([request, ...others], situation);
  return {
    summary: `${summary} Then build with --no-build-isolation, so that the build sees it.`,
    effect: 'keepsProduct',
    steps: [...steps, { kind: 'noBuildIsolation' }],
  };
}

/** For a package that is older than the interpreter, or than the tools that build it. */
export const newerPackage = (name = 'the package', runtime = 'Python'): Remedy => ({
  summary: `Take the latest release of ${name}, and lift any pin that holds it back. If there is none newer, use the older ${runtime} that it was made for.`,
});

export const SHOW_TORCH_ABI: Remedy = {
  summary:
    'Install the prebuilt wheel for your torch version, CUDA version and C++ ABI (cxx11abiTRUE or FALSE), if the project has one. This prints all three.',
  effect: 'inspects',
  steps: [
    run('python', '-c', 'import torch; print(torch.__version__, torch.version.cuda, torch.compiled_with_cxx11_abi())'),
  ],
};

export const SHOW_WHEEL_TAGS: Remedy = {
  summary:
    'Take the wheel whose tags fit your Python and system, such as cp312 for Python 3.12 and win_amd64 for Windows. This command lists those that pip accepts.',
  effect: 'inspects',
  steps: [{ kind: 'run', argv: ['python', '-m', 'pip', 'debug', '--verbose'] }],
};

export const NEW_ENVIRONMENT: Remedy = {
  summary: 'Make a virtual environment, activate it, and install there.',
  effect: 'keepsProduct',
  steps: [{ kind: 'script', text: { bash: 'python3 -m venv .venv && . .venv/bin/activate' } }],
};

/** Another Python beside the present one, which stays as it is. */
export function otherPython(version: Version, { setup }: Situation, then = 'install there'): Remedy {
  const name = `py${version.replace('.', '')}`;
  const windows = setup.platform === 'windows';
  const folder = windows ? `\${env:USERPROFILE}\\.whybuild\\${name}` : `\${env:HOME}/.whybuild/${name}`;
  const uv = pipInstall(setup)[0] === 'uv' ? ['uv'] : [pythonOf(setup), '-m', 'uv'];
  const byUv: Step[] = [
    ...(uv.length > 1 ? [run(...pipInstall(setup), 'uv')] : []),
    run(...uv, 'venv', '--seed', '--allow-existing', '--python', version, folder),
    { kind: 'setEnv', name: 'VIRTUAL_ENV', value: folder },
    { kind: 'prependPath', name: 'PATH', folder: windows ? `${folder}\\Scripts` : `${folder}/bin` },
  ];
  const env = `whybuild-${name}`;
  const byConda = [run('conda', 'create', '-y', '-n', env, `python=${version}`), run('conda', 'activate', env)];
  return {
    summary: `Make a new environment with Python ${version}, and ${then}.`,
    risk: 'Your other packages must be installed there too.',
    effect: 'altersProduct',
    steps: setup.conda ? byConda : byUv,
  };
}
