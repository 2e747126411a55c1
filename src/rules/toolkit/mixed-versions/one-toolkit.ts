import type { Remedy } from '../../../model/remedy.js';
import type { Build } from '../../../model/rule.js';
import { findOrBringToolkit } from '../../../remedies/stock/find-toolkit.js';
import { listOnPath, selectionSetting } from '../../../remedies/stock/toolkit.js';

export function oneToolkit(build: Build): Remedy[] {
  const { setup, facts } = build;
  const { version, path } = facts.all('cuda').find((fact) => fact.path) ?? {};
  const found = path && path !== '/usr' ? undefined : findOrBringToolkit(build).steps;
  const fixes: Remedy[] = [
    {
      summary: `Use one CUDA toolkit throughout: select it ${selectionSetting(setup)}, and build from clean. Its bin folder must come first on PATH.`,
      effect: 'keepsProduct',
      steps: found ?? [{ kind: 'toolkit', version, root: path }],
    },
    {
      summary: 'See which copies are on PATH. The first nvcc and the first ptxas must be in the same toolkit.',
      effect: 'inspects',
      steps: [listOnPath('nvcc ptxas')],
    },
  ];
  if (setup.platform === 'windows') return fixes;
  return [
    ...fixes,
    {
      summary:
        "If one copy is in /usr/bin and you do not want it, remove the distribution's nvidia-cuda-toolkit package.",
      risk: 'Software that was built with that toolkit may need rebuilding.',
    },
  ];
}
