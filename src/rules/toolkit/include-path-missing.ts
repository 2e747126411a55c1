import { providerOf } from '../../knowledge/catalogue/index.js';
import { removalOfHeader } from '../../knowledge/cuda-api.js';
import type { Message } from '../../model/message.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import { atLeast } from '../../model/version.js';
import { placeOf } from '../../remedies/build-tools/places.js';
import { install } from '../../remedies/package-managers/install.js';
import { findOrBringHeader, findOrBringToolkit, installFittingToolkit } from '../../remedies/stock/find-toolkit.js';
import { CLONE_CUDA_SAMPLES } from '../../remedies/stock/fixed-commands.js';
import { followedBy, searchFolder, toolkitPartsFor } from '../../remedies/stock/supply.js';
import { onlyIf, selectToolkit } from '../../remedies/stock/toolkit.js';
import { rootOf, toolkitHeaders, usesCondaToolkit } from '../../situation/toolkit-folders.js';
import { absentHeader, type AbsentHeader } from '../../situation/toolkit-header.js';
import { badRoot } from './not-found/bad-root.js';

const FETCH_CUB: Remedy = {
  summary:
    'Before CUDA 11, CUB is not in the toolkit. Fetch the project\'s copy with "git submodule update --init", or download CUB and add its folder to the include path.',
};

const fromSamples = (header: string, instead: string | undefined): Verdict => ({
  confidence: 'likely',
  cause: `${header} belongs to NVIDIA's CUDA samples, not to the toolkit's include folder, and their folder is not on the include path.`,
  fixes: instead
    ? [
        {
          summary: `Port the code to ${instead}, from github.com/NVIDIA/cuda-samples. The cutil headers ended with CUDA 4.`,
        },
      ]
    : [
        {
          summary: 'Get the samples, and add their Common folder to the include path.',
          effect: 'keepsProduct',
          steps: [
            CLONE_CUDA_SAMPLES,
            { kind: 'searchFolder', for: 'header', folder: '${env:PWD}/cuda-samples/Common' },
          ],
        },
        { summary: 'Up to CUDA 11.5, the toolkit has a copy: add its samples/common/inc to the include path.' },
      ],
});

function inProject({ link }: AbsentHeader, { setup }: Build): Remedy {
  if (setup.cmake)
    return {
      summary: `In CMakeLists.txt, call find_package(CUDAToolkit REQUIRED) and link the target to ${link?.target ?? 'CUDA::cudart'}, which brings the include folder.`,
    };
  return {
    summary: setup.torchExtension
      ? "Set CUDA_HOME to a full toolkit, and use CUDAExtension in setup.py: CppExtension does not add the toolkit's headers."
      : `To mend the project, add that folder in ${placeOf(setup, 'includeFolders')}.`,
  };
}

const inNvrtc = (header: string, build: Build, message?: Message): Verdict => ({
  confidence: 'likely',
  cause: `NVRTC compiles this code as the program runs. It has no default include path, and was given no folder that holds ${header}.`,
  fixes: [
    // CuPy and its kin pass the folder of the toolkit that they find.
    ...(message?.printer === 'python' || /cupy|numba/.test(message?.text ?? '') ? [findOrBringToolkit(build)] : []),
    {
      summary: "Pass the toolkit's include folder to NVRTC with --include-path. From CUDA 13, also pass include/cccl.",
    },
    { summary: 'If a library calls NVRTC for you, set CUDA_PATH to a toolkit that has the headers.' },
  ],
});

/** PyTorch takes the folder above nvcc's for the toolkit, which it is not where nvcc is a link or a wrapper. */
function wrongCudaHome({ header, provider }: AbsentHeader, build: Build, command = ''): Verdict | undefined {
  const { torchExtension, nvcc, cmake } = build.setup;
  const toolkit = build.facts.used('cuda');
  const root = toolkit?.parts?.includes(provider.id) ? toolkit.path : undefined;
  if (!torchExtension || !nvcc || cmake || !toolkit || !root || command.includes(root) || usesCondaToolkit(build))
    return undefined;
  return {
    confidence: 'likely',
    cause: `PyTorch looks for ${header} beside the nvcc on PATH, which only leads to the toolkit in ${root}.`,
    fixes: [selectToolkit(build, toolkit)],
  };
}

/** The build appends include to the variable's value. */
function malformedRoot({ header }: AbsentHeader, build: Build, message?: Message): Verdict | undefined {
  const lines = message ? [message.command ?? '', ...build.near(message).map(({ text }) => text)] : [];
  const flag =
    /(?:[-/]I|-isystem )"?([A-Z]:[^":]{0,100}CUDA[\\/]v[\d.]{1,6}(?:[\\/]bin|;)|[\w/.:-]{0,200}\/cuda[-\d.]{0,8}(?:\/bin|:[\w/.:-]{0,200})?)[\\/]include/g;
  return lines
    .flatMap((line) => [...line.slice(0, 4000).matchAll(flag)])
    .map(([, root]) => badRoot(`${root}/bin/nvcc`, build, `The build looks for ${header} in ${root}/include`))
    .find(Boolean);
}

function inHostCompile(absent: AbsentHeader, build: Build): Verdict {
  const { header, provider, sure } = absent;
  const installed = build.facts.installed('cuda').length > 0;
  const search = searchFolder('header', toolkitHeaders(build), "Add the toolkit's include folder to the include path.");
  const [part] = install(toolkitPartsFor(provider, build), build);
  // Without a toolkit, there is no release to take a part of.
  const isShown = build.facts.used('cuda')?.path === rootOf(build) || (sure && build.facts.all('cuda').length > 0);
  const found = isShown ? undefined : findOrBringHeader(header, installFittingToolkit(build), build);
  return {
    confidence: sure ? 'likely' : 'possible',
    cause: sure
      ? `The host compiler, not nvcc, compiles this file, and it was not told where ${header} is.`
      : `The compiler does not find ${header}. Either it is not given the toolkit's include folder, or ${installed ? 'the toolkit lacks that header' : 'the toolkit is not installed'}.`,
    fixes: [
      // conda's nvcc comes without the headers.
      found ?? (!sure && usesCondaToolkit(build) ? followedBy(part, search.summary, ...(search.steps ?? [])) : search),
      ...(header.startsWith('cub/') && !atLeast(build.facts.version('cuda') ?? '0', '11.0') ? [FETCH_CUB] : []),
      inProject(absent, build),
      ...(found ? [] : [onlyIf(`${header} is nowhere on the machine`, part)]),
    ],
    wontHelp:
      build.setup.platform === 'windows' ? undefined : 'PATH and LD_LIBRARY_PATH play no part in finding headers.',
  };
}

export default {
  id: 'toolkit/include-path-missing',
  title: "The compiler is not given the toolkit's include folder",
  explanation:
    "nvcc adds the toolkit's headers by itself. The host compiler, which compiles .c and .cpp files, does not, and " +
    'neither does NVRTC. They need a -I flag. conda keeps the headers in targets/x86_64-linux/include.\n\n' +
    'Where the log does not show the command, the header may instead be absent (toolkit/component-missing).',
  sources: ['https://github.com/conda-forge/pytorch-cpu-feedstock/issues/487'],
  on: {
    missing(symptom, build, message) {
      const { artifact } = symptom;
      const provision = artifact.kind === 'header' ? providerOf(artifact) : undefined;
      if (provision?.provider.id === 'cuda-samples') return fromSamples(artifact.name, provision.instead);
      const absent = absentHeader(symptom, build, message);
      if (absent?.reason !== 'notSearched' || removalOfHeader(absent.header)) return undefined;
      if (absent.compiler === 'nvrtc') return inNvrtc(absent.header, build, message);
      return (
        malformedRoot(absent, build, message) ??
        wrongCudaHome(absent, build, message?.command) ??
        inHostCompile(absent, build)
      );
    },
  },
} satisfies Rule;
