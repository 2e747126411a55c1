import { buildsForPython } from '../../model/launch.js';
import type { Message } from '../../model/message.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import { chore } from '../../remedies/stock/chores.js';
import { isFirstOfRun } from '../../symptoms/surroundings.js';

const STATED = 'version of CUB in your include path is not compatible';

const ONE_RELEASE: Remedy[] = [
  chore("Use the toolkit's own CUB: unset CUB_HOME, and remove any other CUB or Thrust folder from the include path.", {
    kind: 'unsetEnv',
    name: 'CUB_HOME',
  }),
  { summary: 'Take both libraries from one release of CCCL.' },
];

/** First where CUB_HOME, which only setup scripts read, is not the likely source of the copy. */
const UNCHECKED: Remedy = {
  summary: 'Turn the check off with THRUST_IGNORE_CUB_VERSION_CHECK.',
  risk: 'The versions still differ, so other errors may follow.',
  effect: 'skipsCheck',
  steps: [{ kind: 'flags', for: 'nvcc', flags: ['-DTHRUST_IGNORE_CUB_VERSION_CHECK'] }],
};

/** A copy outside the toolkit that does not find its own names has met the headers of another release. */
function inSeparateCopy(message: Message, build: Build): Verdict | undefined {
  const { file = '', body } = message;
  const inCopy = /[\\/](?:cub|thrust)[\\/]/.test(file) && !/cuda[-\d.]{0,8}[\\/]|_64-linux|^\/usr\/include/i.test(file);
  const lacksOwnName =
    /^(?:argument list for class template "(?:cub|thrust)::|namespace "(?:cub|thrust)[\w:]{0,80}" has no member|identifier "(?:CUB|THRUST)_)|CUB_NS_QUALIFIER/;
  if (!inCopy || !lacksOwnName.test(body) || !isFirstOfRun(message, build)) return undefined;
  return {
    confidence: 'possible',
    cause: "The error is inside a separate copy of CUB or Thrust, which is probably mixed with the toolkit's own.",
    fixes: ONE_RELEASE,
  };
}

export default {
  id: 'toolkit/cub-thrust-mismatch',
  title: 'CUB and Thrust come from different releases',
  explanation:
    'Since CUDA 11 the toolkit has both libraries, and Thrust checks that CUB is of its own release. A separate copy ' +
    "of one of them, from CUB_HOME, a conda package or the project's own tree, comes first on the include path.",
  sources: ['https://github.com/NVIDIA/thrust/blob/main/thrust/system/cuda/config.h'],
  log: {
    signs: [STATED, '"cub', 'thrust', 'THRUST', 'CUB_'],
    check: (message, build) =>
      !message.text.includes(STATED)
        ? inSeparateCopy(message, build)
        : {
            confidence: 'certain',
            cause:
              "A separate copy of CUB or Thrust is on the include path, and it does not match the toolkit's copy of the other.",
            fixes: [...(buildsForPython(build.setup) ? [...ONE_RELEASE, UNCHECKED] : [UNCHECKED, ...ONE_RELEASE])],
          },
  },
} satisfies Rule;
