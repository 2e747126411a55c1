import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule } from '../../model/rule.js';
import { install } from '../../remedies/package-managers/install.js';
import { alsoLacks, followedBy, lackedWith, providerOfFiles } from '../../remedies/stock/supply.js';
import { onlyIf } from '../../remedies/stock/toolkit.js';
import { surenessOfAbsence } from '../../symptoms/absences/lookup.js';

const ROCM = '/opt/rocm';

/** ROCm 6 has each library's headers only in its own folder, which older code leaves out of its #include. */
function pointAtRocm({ setup }: Build, own?: string): Remedy {
  const root = setup.platform === 'windows' ? '${env:HIP_PATH}' : ROCM;
  const below = (folder: string): string => [root, folder].join(setup.platform === 'windows' ? '\\' : '/');
  return {
    summary: `Show the build where ROCm is. Its packages go to ${setup.platform === 'windows' ? 'HIP_PATH' : ROCM}, which no tool searches by itself.`,
    effect: 'keepsProduct',
    steps: [
      { kind: 'setEnv', name: 'ROCM_PATH', value: root },
      { kind: 'searchFolder', for: 'program', folder: below('bin') },
      ...(own ? [{ kind: 'searchFolder', for: 'header', folder: below(`include/${own}`) } as const] : []),
      ...(setup.cmake
        ? [{ kind: 'searchFolder', for: 'package', folder: root } as const]
        : [
            { kind: 'searchFolder', for: 'header', folder: below('include') } as const,
            { kind: 'searchFolder', for: 'library', folder: below('lib') } as const,
          ]),
    ],
  };
}

export default {
  id: 'toolkit/rocm-missing',
  title: 'A part of ROCm is not installed, or not where the build looks',
  explanation:
    "AMD's packages install into /opt/rocm, which is on no search path. Each library has a development package of its " +
    'own, and a runtime install has none of them.\n\n' +
    'If HIP itself is not found, the build usually has not been told about /opt/rocm. If only a library such as ' +
    'hipBLAS is missing, its development package is.',
  sources: ['https://github.com/rocm-arch/python-pytorch-rocm/issues/2'],
  on: {
    missing(symptom, build, message) {
      const provider = providerOfFiles(symptom);
      const confidence = provider?.origin === 'rocm' ? surenessOfAbsence(build, message) : undefined;
      if (!provider || !confidence) return undefined;
      const providers = lackedWith(provider, build);
      const [installed] = install(providers, build);
      const pointed = pointAtRocm(build, symptom.artifact.name === `${provider.id}.h` ? provider.id : undefined);
      const mayBeThere = provider.id === 'hip' && !symptom.path?.startsWith(ROCM);
      return {
        confidence,
        cause: `The build does not find ${symptom.artifact.name}, which comes with ROCm's ${provider.name}.${alsoLacks(providers)}`,
        fixes: mayBeThere
          ? [pointed, onlyIf('ROCm is not installed', installed)]
          : [followedBy(installed, pointed.summary, ...(pointed.steps ?? []))],
      };
    },
  },
} satisfies Rule;
