// Remedies for a file whose folder nothing shows, so that the pasted commands search for it.
import type { Step } from '../../model/fix.js';
import type { Remedy } from '../../model/remedy.js';
import type { Situation } from '../../model/situation.js';
import { quote } from '../../read/command/quote.js';
import { expand } from '../package-managers/goal.js';
import { bash, lineOf } from '../package-managers/manager.js';
import { quoted } from '../plan/template.js';

type Kind = 'header' | 'library' | 'sharedLibrary';

/** It goes between single quotes, and must not be a pattern or climb out of a folder. */
const PLAIN_NAME = /^(?!.{0,200}\.\.)\w[\w+./-]{0,200}$/;

const ROOTS = '"$PWD" $VIRTUAL_ENV $CONDA_PREFIX /usr/local /opt';

/** A stub only links, conda's cache lacks a file's dependencies, and the others are for another driver or processor. */
const PASSED_OVER = "! -path '*/stubs/*' ! -path '*/pkgs/*' ! -path '*/cuda*/compat/*' ! -path '*i386*'";

/** What to do where the search finds nothing, and the folder that then holds the file. */
function otherwiseOf(remedy: Remedy | undefined, situation: Situation): { lines: string[]; prefix?: string } {
  const [first] = remedy?.steps ?? [];
  const brought = first?.kind === 'install' ? expand(first, situation) : undefined;
  const [offer] = brought?.offers ?? [];
  const lines = (brought?.commands ?? remedy?.steps ?? []).flatMap((step) => lineOf(step).split('\n'));
  return { lines: lines.filter(Boolean), prefix: offer?.files ?? offer?.prefix };
}

/** Searches the disk, and adds the folder to the search path. `otherwise` installs the file where there is none. */
export function findFile(kind: Kind, file: string, situation: Situation, otherwise?: Remedy): Step[] | undefined {
  const { setup } = situation;
  if (!PLAIN_NAME.test(file) || setup.platform === 'windows' || setup.dockerfile) return undefined;
  const below = kind === 'header' ? 'include' : 'lib';
  // Many libraries have a common.h, so a bare name is sought only in the project.
  const forHeader = file.includes('/') ? '"$PWD" /usr/include /usr/local/include /opt' : '"$PWD"';
  const roots = kind === 'header' ? forHeader : `${ROOTS} ~ /usr/lib /usr/lib64`;
  const { lines, prefix } = otherwiseOf(otherwise, situation);
  const instead = lines.length > 0 ? lines : [`echo '${file} was not found.'`];
  return [
    bash(
      [
        `FOUND=$(find ${roots} -path '*/${file}' ${PASSED_OVER} -print -quit 2>/dev/null); FOUND_DIR=\${FOUND%/${file}}`,
        'if [ -z "$FOUND" ]; then',
        ...[...instead, `FOUND_DIR=${quoted(`${prefix ?? '/usr/local'}/${below}`, 'bash')}`].map((line) => `  ${line}`),
        'fi',
      ].join('\n'),
    ),
    { kind: 'searchFolder', for: kind, folder: '${env:FOUND_DIR}' },
  ];
}

/** A runtime package has only libNAME.so.N, so the plain name is linked to it, in a folder of our own. */
export function findNumbered(kind: Kind, files: readonly string[], { setup }: Situation): Step[] | undefined {
  if (setup.platform === 'windows' || setup.dockerfile || !files.every((file) => PLAIN_NAME.test(file)))
    return undefined;
  const roots =
    '${CUDA_HOME:+"$CUDA_HOME/"} "$(dirname "$(readlink -f "$(command -v nvcc || echo /usr/local/cuda/bin/nvcc)")")/.."';
  return [
    bash(
      [
        'mkdir -p ~/.whybuild/lib',
        `for f in ${files.join(' ')}; do`,
        `  FOUND=$(find ${roots} ${ROOTS} ~ /usr/lib /usr/lib64* -name "$f*" ${PASSED_OVER} -print -quit 2>/dev/null)`,
        '  [ -z "$FOUND" ] || { ln -sfn "$FOUND" ~/.whybuild/lib/$f; export LD_RUN_PATH="${FOUND%/*}${LD_RUN_PATH:+:$LD_RUN_PATH}"; }',
        'done',
      ].join('\n'),
    ),
    { kind: 'searchFolder', for: kind, folder: '${env:HOME}/.whybuild/lib' },
  ];
}

const DEFINERS = '/usr/lib /usr/lib64 /usr/local /opt $CONDA_PREFIX "$PWD"';

/** Sets FOUND to the first of the listed libraries that exports the symbol. */
const firstDefining = (symbol: string, list: string): string =>
  `FOUND=$(${list} | while read -r f; do nm -D --defined-only "$f" 2>/dev/null | grep -qwF -e ${quote(symbol, 'bash')} && echo "$f" && break; done)`;

/** Of several copies of a library, link the one that has the symbol. */
export const linkCopyWith = (symbol: string, libraries: readonly string[]): Step[] => [
  bash(
    firstDefining(
      symbol,
      `find ${DEFINERS} \\( ${libraries.map((name) => `-name lib${name}.so`).join(' -o ')} \\) ${PASSED_OVER} 2>/dev/null`,
    ),
  ),
  bash(`FOUND_DIR=$(dirname "\${FOUND:-/usr/local/lib/.}"); echo "\${FOUND:-No copy has it.}"`),
  { kind: 'flags', for: 'link', flags: ['-L${env:FOUND_DIR}', '-Wl,-rpath,${env:FOUND_DIR}'] },
];

/** A run path wins over LD_LIBRARY_PATH, and only preloading wins over that. */
export function preloadCopyWith(symbol: string, user: string): Step[] {
  const file = quote(user, 'bash');
  const needed = `<(ldd -- ${user.includes('/') ? file : `"$(command -v -- ${file})"`} | awk '/=>/ {print "/" $1}')`;
  return [
    bash(firstDefining(symbol, `find ${DEFINERS} -name '*.so*' ${PASSED_OVER} 2>/dev/null | grep -Ff ${needed}`)),
    bash(
      `if [ -n "$FOUND" ]; then export LD_PRELOAD="$FOUND\${LD_PRELOAD:+:$LD_PRELOAD}"; else echo 'No copy has it.'; fi`,
    ),
  ];
}

export const FETCH_ANY_SUBMODULES = bash('[ ! -f .gitmodules ] || git submodule update --init --recursive');

/** macOS's javac is only a launcher, so the JDK itself is asked. */
export const JAVA_HEADERS: readonly Step[] = [
  bash(
    `FOUND_DIR=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p' | sed 's|/jre$||')/include`,
  ),
  ...['/darwin', '/linux', ''].map((below): Step => ({
    kind: 'searchFolder',
    for: 'header',
    folder: `\${env:FOUND_DIR}${below}`,
  })),
];

/** The include folder of an SDK that its installer puts on no search path. Undefined for any other provider. */
export function findSdkHeader(id: string, { setup }: Situation): Step[] | undefined {
  const search = (folder: string): Step => ({ kind: 'searchFolder', for: 'header', folder });
  if (id === 'deepstream') return [search('/opt/nvidia/deepstream/deepstream/sources/includes')];
  if (id !== 'optix') return undefined;
  const text = {
    bash: 'FOUND_DIR=$(ls -d {~,~/*,/opt,/usr/local}/NVIDIA-OptiX-SDK-* 2>/dev/null | tail -n 1)',
    powershell: String.raw`$env:FOUND_DIR = (Get-Item "$env:ProgramData\NVIDIA Corporation\OptiX SDK *")[-1].FullName`,
    cmd: String.raw`for /d %d in ("%ProgramData%\NVIDIA Corporation\OptiX SDK *") do set "FOUND_DIR=%d"`,
  };
  return [{ kind: 'script', text }, search(`\${env:FOUND_DIR}${setup.platform === 'windows' ? '\\' : '/'}include`)];
}
