// Jobs that give a linker or loader the right copy of a library.
import type { Step } from '../../model/fix.js';
import type { Remedy } from '../../model/remedy.js';
import type { Situation } from '../../model/situation.js';
import { baseName, listed } from '../../model/words.js';
import { quote } from '../../read/command/quote.js';
import { bash, run, sudo, sudoPrefix } from '../package-managers/manager.js';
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

export const USE_APPLES_ARCHIVER = chore(
  "Put Apple's ar and ranlib before Homebrew's binutils on PATH, and build in a new build folder, or after make clean.",
  { kind: 'prependPath', name: 'PATH', folder: '/usr/bin' },
);

/** The package manager knows which package has the 64-bit copy, and the 32-bit one has the same name. */
export function install32Bit(files: readonly string[], isDebian: boolean, { setup }: Situation): Remedy {
  const root = sudoPrefix(setup);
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

/** The option is newer than most distributions' patchelf. A copy is changed, since conda and uv share their files. */
export const clearExecutableStack = (file: string): Step[] => [
  run('python3', '-m', 'pip', 'install', 'patchelf>=0.18'),
  bash(
    `find "$PWD" "$(python3 -c 'import sys; print(sys.prefix)')/lib" ~/.local/lib -maxdepth 8 -type f -name ${quote(file, 'bash')} ! -exec test -e {}.original \\; -print -exec mv {} {}.original \\; -exec cp {}.original {} \\; -exec patchelf --clear-execstack {} \\; 2>/dev/null`,
  ),
];

export const preload = (file: string): Remedy => ({
  ...chore(`Have ${file} loaded first, with LD_PRELOAD.`, { kind: 'prependPath', name: 'LD_PRELOAD', folder: file }),
  risk: 'Every program started from this terminal loads it.',
});

/** The path is from the linker's folder, which no log shows. A crash that cut one object has often emptied others. */
export function setDamagedAside(path: string): Step[] {
  const file = baseName(path);
  if (!/^\w[\w+.-]{0,200}$/.test(file)) return [{ kind: 'rebuild' }];
  const tail = /^[\w+./-]{1,400}$/.test(path) ? path.replace(/^[./]{1,60}\/|^\//, '') : file;
  const text = {
    bash: `find "$PWD" ${path.startsWith('/') ? `${quote(path, 'bash')} ` : ''}-type f \\( -path '*/${tail}' -o -name '*.o' -size 0 \\) -print -exec mv {} {}.damaged \\; 2>/dev/null || :`,
    powershell: `Get-ChildItem -Recurse -File -Filter '${file}' | ForEach-Object { Move-Item -Force -LiteralPath $_.FullName "$($_.FullName).damaged" -Verbose }`,
    cmd: `for /r %f in (${file}) do @if exist "%f" move /y "%f" "%f.damaged"`,
  };
  return [{ kind: 'script', text }];
}
