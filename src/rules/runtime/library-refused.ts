import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import { baseName } from '../../model/words.js';
import { chore } from '../../remedies/stock/chores.js';
import { clearExecutableStack, install32Bit, preload } from '../../remedies/stock/loader-chores.js';
import { newerTorch } from '../../remedies/stock/torch.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';

function ofOtherSystem(path: string): Verdict {
  const summary = path.includes('node_modules')
    ? 'Run "npm rebuild" on this system. For Docker, list node_modules in .dockerignore, and do not mount the host\'s.'
    : `Build or install ${baseName(path)} again on this system. If "file" calls it text, it is a Git LFS pointer: run "git lfs pull".`;
  return {
    confidence: 'likely',
    cause: `${baseName(path)} is no Linux binary. It was copied from another system, or is damaged.`,
    fixes: [{ summary }],
  };
}

/** Patching PyTorch's own files comes second. Its ROCm builds bring copies of ROCm's libraries. */
function withoutExecutableStack(file: string, build: Build): Remedy[] {
  const clear = chore(
    'Clear that mark, which is nearly always an accident of its build.',
    ...clearExecutableStack(file),
  );
  if (/^lib(?:amdhip64|hiprtc|torch_hip|c10_hip)/.test(file))
    return [{ summary: 'Upgrade PyTorch to its latest build for ROCm, or else ROCm itself.' }, clear];
  if (/^lib(?:torch|c10)/.test(file)) return [newerTorch('2.7', build), clear];
  return [clear, { summary: 'Upgrade the package that it belongs to, or link it with -Wl,-z,noexecstack.' }];
}

export default {
  id: 'runtime/library-refused',
  title: 'The loader finds a library, and cannot use it',
  explanation:
    'The file that the loader took is for another system or word size, is older than its user needs, or asks for ' +
    'something that the loader no longer grants. Installing the library once more changes nothing.',
  sources: [],
  shownBy: 'glibc 2.36',
  fallback: true,
  log: fixedMessages(
    {
      signs: ['wrong ELF class'],
      pattern:
        /^(?!.{0,400}cannot be preloaded).{0,400}?([\w+.-]{1,100}\.so[\d.]{0,12}): wrong ELF class: ELFCLASS(32|64)/,
      verdict: ([file = '', bits], build) => ({
        confidence: 'likely',
        cause: `The program is ${bits === '64' ? 32 : 64}-bit, and the only ${file} that it finds is ${bits ?? ''}-bit.`,
        fixes: [
          ...(bits === '64' ? [install32Bit([file], true, build)] : []),
          { summary: `Get or build ${file} for the program's word size, and put its folder on LD_LIBRARY_PATH.` },
        ],
      }),
    },
    {
      signs: ['invalid ELF header'],
      pattern: /([^\s:'"]{1,400}): invalid ELF header/,
      verdict: ([path = '']) => ofOtherSystem(path),
    },
    {
      signs: ['but is an incompatible architecture'],
      pattern:
        /([^\s'/]{1,200})' \(mach-o file, but is an incompatible architecture \(have '(\w{1,10})', need '(\w{1,10})/,
      verdict: ([file = '', have = '', need = '']) => ({
        confidence: 'likely',
        cause: `${file} is for ${have}, and the program that loads it runs as ${need}.`,
        fixes: [
          {
            summary: `Install or build its package again for ${need}, from a terminal in which "uname -m" prints that. With pip, add --force-reinstall --no-cache-dir. With npm, run "npm rebuild".`,
          },
        ],
      }),
    },
    {
      signs: ['memory in static TLS block'],
      pattern: /([^\s:'"]{1,400}\.so[\d.]{0,12}): cannot allocate memory/,
      verdict: ([path = '']) => ({
        confidence: 'likely',
        cause: `${baseName(path)} needs thread-local storage that is set aside at start, and is loaded too late for that.`,
        fixes: [preload(path), { summary: 'Import the package that uses it before all others.' }],
      }),
    },
    {
      signs: ['cannot enable executable stack'],
      pattern: /([\w+.-]{1,200}): cannot enable executable stack/,
      verdict: ([file = ''], build) => ({
        confidence: 'likely',
        cause: `${file} is marked as needing an executable stack, which glibc 2.41 and later refuse to a running program.`,
        fixes: withoutExecutableStack(file, build),
      }),
    },
    {
      signs: ["' not found (required by "],
      pattern: /([^\s:]{1,400}): version [`'‘](?!GLIBC|CXXABI)([\w.]{1,60})' not found \(required by ([^)]{1,400})\)/,
      verdict: ([library = '', version = '', user = '']) => {
        const isSystems = /^\/(?:usr\/)?lib[\w/-]{0,40}\/lib[^/]{1,100}$/;
        const beside = `${user.slice(0, user.lastIndexOf('/'))}/${baseName(library)}`;
        return {
          confidence: 'possible',
          cause: `${baseName(user)} needs ${version}, and the copy that is loaded, ${library}, lacks it.`,
          fixes: [
            ...(isSystems.test(user) && !isSystems.test(library) ? [preload(beside)] : []),
            {
              summary: `Build ${baseName(user)} from source on this machine, or get a ${baseName(library)} that has ${version}.`,
            },
          ],
        };
      },
    },
    {
      signs: ['The procedure entry point'],
      pattern: /entry point (_Z\w{1,600}|__gxx_\w{1,40}) could not be located/,
      verdict: {
        confidence: 'likely',
        cause:
          "The program was built with MinGW, and Windows gives it another program's libstdc++-6.dll, from a folder on PATH.",
        fixes: [
          {
            summary:
              "Copy libstdc++-6.dll, libgcc_s_*.dll and libwinpthread-1.dll from your compiler's bin folder to the program's, or link it with -static.",
          },
        ],
      },
    },
  ),
} satisfies Rule;
