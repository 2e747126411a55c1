// Applies a mechanical port to all of a project's sources.
import type { Port } from '../../knowledge/cuda-ports.js';
import type { Remedy } from '../../model/remedy.js';
import type { Setup } from '../../model/situation.js';
import { baseName } from '../../model/words.js';
import { quote } from '../../read/command/quote.js';
import { bash } from '../package-managers/manager.js';

const SOURCES = '{c,cc,cpp,cu,cuh,h,hpp,inl,tpp}';

/** These build a copy that they unpack anew each time. */
const UNPACKING = ['pip', 'uv', 'vcpkg', 'conan', 'condaBuild'];

function isOutOfReach(file: string, { launcher = 'make', platform, dockerfile }: Setup): boolean {
  const isCopy = /\/pip-[a-z-]{5,9}-|\/\.cache\//.test(file) || (UNPACKING.includes(launcher) && !file.startsWith('/'));
  return platform === 'windows' || dockerfile === true || isCopy;
}

/**
 * Edits what Git tracks in the checkout that holds `file`, or else in which it runs, and the sources beside `file`.
 * That keeps it out of installed headers and other projects. Without steps where no command can reach the sources.
 */
export function portSources(
  summary: string,
  { find, program, risk }: Port,
  file: string | undefined,
  setup: Setup,
): Remedy {
  if (isOutOfReach(file ?? '', setup)) return { summary };
  const word = (text: string): string => quote(text, 'bash');
  const folder = /^(.{1,1000})\//.exec(file ?? '')?.[1];
  const tracked = `git grep -lzE --recurse-submodules -e "$OLD" -- ':/*.'${SOURCES}`;
  const beside = file ? ` test -f ${word(baseName(file))} && grep -lZEe "$OLD" -- *.${SOURCES};` : '';
  const edit = `xargs -0r perl -0777 -pi.$(date +%s).orig -e ${word(program)} --`;
  const enter = folder ? `cd -- ${word(folder)} 2>/dev/null; ` : '';
  return {
    summary: `${summary} Each file that changes keeps its old text as NAME.TIME.orig.`,
    risk,
    effect: 'keepsProduct',
    steps: [bash(`(OLD=${word(find)}; ${enter}{ ${tracked};${beside} } 2>/dev/null | sort -zu | ${edit})`)],
  };
}
