import type { Message } from '../../model/message.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import { showTorch } from '../../remedies/stock/torch.js';
import { ensureCudaTorch, pipInstalls } from '../../remedies/stock/windows-runtime.js';
import { importingPackage } from '../../symptoms/python-frames.js';
import { lineWithAny } from '../../symptoms/surroundings.js';

const OWN_WORDS = [
  'CUDA Setup failed despite',
  'CUDA SETUP: Setup Failed',
  'CUDA SETUP: Something unexpected',
  'CUDA SETUP: Required library version not found',
  'CUDA SETUP: CUDA detection failed',
  'No libcudart.so found! Install CUDA',
  'bitsandbytes library load error',
  'Could not load bitsandbytes native',
  'Could not find the bitsandbytes',
  'bitsandbytes was compiled without GPU',
  'libbitsandbytes_cpu.so: undefined',
  "no attribute 'cadam32bit_",
];

/** Of other causes too, so they count only under its own frames. */
const UNDER_IT = ["'WindowsPath' is not iterable", "No module named 'triton.ops'"];

const OLD_SYSTEM = ['GLIBC_2.', 'GLIBCXX_3.'];

function upgrade({ severity }: Message, build: Build): Verdict {
  const { summary, steps = [] } = pipInstalls(
    "Upgrade bitsandbytes. Recent releases have wheels for Windows too, and use PyTorch's own CUDA libraries. PyTorch must be a CUDA build.",
    ['--upgrade', '--no-deps', 'bitsandbytes'],
    build,
  );
  const torch = build.setup.platform === 'windows' ? ensureCudaTorch(build) : [];
  return {
    confidence: 'likely',
    severity: severity === 'warning' && !build.failed ? 'warning' : 'error',
    cause: "This bitsandbytes has no library for this system and for PyTorch's release, or cannot load it.",
    fixes: [
      { summary, effect: 'altersProduct', steps: [...torch, ...steps] },
      showTorch('If it still fails, check that torch itself has CUDA. This must not print None.'),
    ],
  };
}

export default {
  id: 'python/bitsandbytes',
  title: 'bitsandbytes cannot load its CUDA library',
  explanation:
    'A bitsandbytes wheel holds one library for each CUDA release that there was at the time, and picks the one for ' +
    "PyTorch's. Releases before 0.43 have none for Windows, and search the machine for libcudart. Whatever goes wrong, " +
    'they fall back to a CPU library that lacks most functions, and advise compiling from source.',
  sources: ['https://github.com/bitsandbytes-foundation/bitsandbytes/blob/main/bitsandbytes/cextension.py'],
  supersedes: ['runtime/library-not-found', 'link/undefined-symbol', 'python/built-without-cuda'],
  log: {
    signs: [...OWN_WORDS, ...UNDER_IT],
    check(message, build) {
      const { text } = message;
      // An old C library is another rule's.
      if (lineWithAny(build, OLD_SYSTEM)) return undefined;
      const isOwn = OWN_WORDS.some((words) => text.includes(words));
      const owner = importingPackage(message, build) ?? (text.includes('triton.ops') ? 'bitsandbytes' : '');
      return isOwn || owner === 'bitsandbytes' ? upgrade(message, build) : undefined;
    },
  },
  clues: OLD_SYSTEM,
} satisfies Rule;
