import { buildsCrates } from '../../model/launch.js';
import type { Remedy } from '../../model/remedy.js';
import type { Rule } from '../../model/rule.js';
import { lacksAddOn } from '../../remedies/stock/add-ons.js';

const WITHOUT: Remedy = {
  summary: "Turn off the project's NCCL option (often USE_NCCL).",
  risk: 'It can then use only one GPU, or a slower way between several.',
};

const WITHOUT_FEATURE: Remedy = {
  ...WITHOUT,
  summary:
    'Build without the nccl feature. If the cuda feature turns it on, update the project, or take "nccl" out of the features in its Cargo.toml files.',
};

export default {
  id: 'toolkit/nccl-missing',
  title: 'NCCL is not installed, or not where the build looks',
  explanation:
    'NCCL, the library for communication between GPUs, is not part of the CUDA toolkit, and is made for Linux. ' +
    'Install its development package, or tell the build where it is. Some builds only probe for nccl.h and carry on.',
  sources: ['https://github.com/NVIDIA/nccl-tests/issues/51', 'https://github.com/baidu-research/DeepBench/issues/31'],
  on: {
    missing: lacksAddOn('nccl', (installed, pointed, { setup }) =>
      setup.platform === 'windows'
        ? [buildsCrates(setup) ? WITHOUT_FEATURE : WITHOUT, { summary: 'Build under WSL 2, and install NCCL there.' }]
        : [installed, pointed, WITHOUT],
    ),
  },
} satisfies Rule;
