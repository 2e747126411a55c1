import type { Build, Rule, Verdict } from '../../model/rule.js';
import { freshJitFolder, retryJit } from '../../remedies/stock/extensions.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';
import { lineNear } from '../../symptoms/surroundings.js';

/** With a compiler's error in the log, these words are only its consequence. */
const unbuilt = (name: string, build: Build): Verdict | undefined =>
  build.errors.some(({ printer }) => printer !== 'python')
    ? undefined
    : {
        confidence: 'possible',
        cause: `PyTorch was to compile ${name} on first use. That failed earlier, and the compiler's words are not in this log.`,
        fixes: [retryJit(build)],
      };

const inFolder = (cause: string, build: Build): Verdict => ({
  confidence: 'likely',
  cause,
  fixes: [freshJitFolder(build)],
});

export default {
  id: 'python/built-on-import',
  title: 'An extension that PyTorch compiles on first use was not built',
  explanation:
    'torch.utils.cpp_extension.load() builds in a cache folder, under a lock file. After one failure the same process ' +
    'skips the build, and reports only that the module is absent. A build that is killed leaves its lock behind, and ' +
    'every later run waits for it.',
  sources: ['https://github.com/pytorch/pytorch/blob/main/torch/utils/file_baton.py'],
  supersedes: ['resource/permission'],
  on: {
    missing: ({ artifact: { kind, name } }, build, message) =>
      kind === 'module' &&
      message &&
      (/^(?:bias_act|upfirdn2d|filtered_lrelu|nvdiffrast|renderutils)_plugin/.test(name) ||
        lineNear(message, build, /_import_module_from_library/))
        ? unbuilt(name, build)
        : undefined,
  },
  log: fixedMessages(
    {
      signs: ['Setting up PyTorch plugin'],
      pattern: /plugin "(\w{1,60})"\.\.\. Failed!/,
      verdict: ([name = ''], build) => (build.errors.length === 0 ? unbuilt(name, build) : undefined),
    },
    {
      signs: ["no attribute 'ds_opt_ada"],
      verdict: (_, build) => (build.errors.length <= 1 ? unbuilt("DeepSpeed's optimizer", build) : undefined),
    },
    {
      signs: ['KeyboardInterrupt'],
      verdict: (_, build, message) =>
        lineNear(message, build, /file_baton\.py/) &&
        inFolder('PyTorch waits for the lock file of an earlier build, which was killed.', build),
    },
    {
      signs: ['torch_extensions'],
      pattern:
        /(?:Permission denied|Read-only file system): '[^']{0,300}torch_extensions|No such file or directory: '[^']{0,300}torch_extensions[^']{0,200}lock'/,
      verdict: (_, build) => inFolder('PyTorch cannot use the folder in which it compiles extensions.', build),
    },
  ),
} satisfies Rule;
