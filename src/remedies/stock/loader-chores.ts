// Jobs that give a linker or loader the right copy of a library.
import type { Step } from '../../model/fix.js';
import type { Remedy } from '../../model/remedy.js';
import type { Situation } from '../../model/situation.js';
import { listed } from '../../model/words.js';
import { quote } from '../../read/command/quote.js';
import { bash, run, sudo } from '../package-managers/manager.js';
import { chore } from './chores.js';

export const addGlibcLayer = ({ setup }: Situation): Remedy =>
  chore('Install gcompat, which is enough for many such programs.', run(...sudo(setup), 'apk', 'add', 'gcompat'));

/** `user` is the formula that needs the library. Homebrew builds every formula against the current libraries. */
export const upgradeBrewUser = (formula: string, user?: string): Remedy =>
  chore(
    user
      ? `Have Homebrew install ${user} again, which brings a build for the current ${formula}.`
      : `Install ${formula}, and then build or install the program again, so that it links the current one.`,
    user ? run('brew', 'reinstall', user) : run('brew', 'install', formula),
  );

/** The package manager knows which package has the 64-bit copy, and the 32-bit one has the same name. */
export function install32Bit(files: readonly string[], isDebian: boolean, { setup }: Situation): Remedy {
  const root = sudo(setup)
    .map((word) => `${word} `)
    .join('');
  const inFolder = (folder: string): string => files.map((file) => quote(`${folder}/${file}`, 'bash')).join(' ');
  const summary = `Install the 32-bit package of ${listed(files)}. Its name ends in :i386 on Debian and Ubuntu, and in .i686 on Fedora. On Arch it starts with lib32-.`;
  if (!isDebian)
    return chore(summary, bash(`if command -v dnf >/dev/null; then ${root}dnf install ${inFolder('/usr/lib')}; fi`));
  return chore(
    summary,
    bash(`${root}dpkg --add-architecture i386 && ${root}apt update`),
    bash(`${root}apt install $(dpkg -S ${inFolder('*/x86_64-linux-gnu')} | sed 's/:.*/:i386/' | sort -u)`),
  );
}

/** The option is newer than most distributions' patchelf. */
export const clearExecutableStack = (file: string): Step[] => [
  run('python3', '-m', 'pip', 'install', 'patchelf>=0.18'),
  bash(
    `find "$PWD" $VIRTUAL_ENV $CONDA_PREFIX ~/.local -type f -name ${quote(file, 'bash')} -exec patchelf --clear-execstack {} \\; 2>/dev/null`,
  ),
];

export const preload = (file: string): Remedy => ({
  ...chore(`Have ${file} loaded first, with LD_PRELOAD.`, { kind: 'prependPath', name: 'LD_PRELOAD', folder: file }),
  risk: 'Every program started from this terminal loads it.',
});
