import { CMAKE_SINCE } from '../../knowledge/cmake.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule } from '../../model/rule.js';
import { atLeast } from '../../model/version.js';
import { chore } from '../../remedies/stock/chores.js';
import { useNinja } from '../../remedies/stock/host-compiler.js';
import { copyIntegration } from '../../remedies/stock/studio-folders.js';
import { rootOf } from '../../situation/toolkit-folders.js';

function nameToolkit({ facts }: Build): Remedy[] {
  if (!atLeast(facts.version('cmake') ?? CMAKE_SINCE.toolsetCudaFolder, CMAKE_SINCE.toolsetCudaFolder)) return [];
  const root = facts.used('cuda')?.path?.replaceAll('\\', '/') ?? '${env:CUDA_PATH}';
  return [
    chore(
      "Give CMake the toolkit's folder with -T cuda=FOLDER. It then takes the integration from the toolkit itself.",
      { kind: 'cmakeOption', option: '-T', value: `cuda=${root}` },
    ),
  ];
}

const FOUND = 'Found CUDAToolkit';

/** A toolkit from conda or pip has no integration to name or copy. */
function waysToBuild(build: Build): Remedy[] {
  const ninja = useNinja('It needs no integration.');
  const shown = [rootOf(build), ...build.linesWith(FOUND).map(({ text }) => text)];
  const isPackaged = shown.some((text) => /conda|mamba|miniforge|pixi|site-packages/i.test(text));
  return isPackaged ? [ninja] : [...nameToolkit(build), copyIntegration(build), ninja];
}

export default {
  id: 'vs/no-cuda-toolset',
  title: 'Visual Studio lacks the CUDA integration',
  explanation:
    'With a Visual Studio generator, CMake does not run nvcc itself. It needs the "CUDA X.Y.props" files that ' +
    "NVIDIA's installer copies into Visual Studio. They are missing if Visual Studio was installed after CUDA, if it " +
    'is the Build Tools edition, or if CUDA came from conda. A working nvcc makes no difference.\n\n' +
    'Name the toolkit with -T cuda=FOLDER, copy the files, or use Ninja.',
  sources: [
    'https://github.com/abetlen/llama-cpp-python/issues/1352',
    'https://github.com/CESNET/GPUJPEG/issues/79',
    'https://github.com/NVlabs/instant-ngp/issues/108',
  ],
  log: {
    signs: ['o CUDA toolset found', 'o cuda toolset found', 'o CUDA Toolset found'],
    check: (_, build) => ({
      confidence: 'certain',
      cause: `The Visual Studio that CMake chose${/\d{4}$/.exec(build.setup.generator ?? '')?.[0].replace(/.+/, ' ($&)') ?? ''} does not have CUDA's MSBuild integration. NVIDIA's installer misses a Visual Studio that is installed later, and often the Build Tools.`,
      fixes: [
        ...waysToBuild(build),
        {
          summary:
            'If the toolkit has no extras\\visual_studio_integration folder, run the CUDA installer again and tick "Visual Studio Integration".',
        },
      ],
      wontHelp: 'Visual Studio generators ignore CMAKE_CUDA_COMPILER, and CUDA_PATH alone changes nothing.',
    }),
  },
  clues: [FOUND],
} satisfies Rule;
