// Under a Visual Studio generator, MSBuild chooses the toolkit, whatever the rest of the build was told.
import { CMAKE_SINCE } from '../../../knowledge/cmake.js';
import type { Message } from '../../../model/message.js';
import type { Build, Support, Verdict } from '../../../model/rule.js';
import { atLeast, major, sameVersion, type Version } from '../../../model/version.js';
import { chore } from '../../../remedies/stock/chores.js';

export const FIND_CUDAS_NVCC = 'CUDA nvcc is: ';
const DETECTED = 'CUDA detected: ';
const INTEGRATION = '.targets(';
const CHOICES = [
  FIND_CUDAS_NVCC,
  'Found CUDA',
  '--cuda_home',
  'CMAKE_CUDA_COMPILER',
  'CUDA_TOOLKIT_ROOT_DIR',
  'CUDAToolkit_ROOT',
];

export const TWO_TOOLKITS_CLUES = [...CHOICES, DETECTED, INTEGRATION];

const releaseInPath = (text: string): Version | undefined => /cuda(?:[\\/]{1,2}v|-)(\d\d?\.\d)\b/i.exec(text)?.[1];

type Sighting = Support & { version: Version };

/** The toolkits that the person or CMake's find modules chose. */
function chosen({ parent }: Message, build: Build): Sighting[] {
  const named = /The CUDA compiler "([^"]{1,300})"/.exec(parent?.text ?? '')?.[1];
  const places = [
    ...CHOICES.flatMap((clue) =>
      build.linesWith(clue).map((at) => ({ at, text: at.text.slice(at.text.indexOf(clue)), ran: true })),
    ),
    ...(parent && named
      ? [{ at: build.near(parent).find(({ text }) => text.includes(named)) ?? parent, text: named, ran: false }]
      : []),
  ];
  return places.flatMap(({ at, text, ran }) => {
    const version = releaseInPath(text.slice(0, 200));
    const note = ran ? `This is CUDA ${version}.` : `CMake names this ${version} nvcc, but it never ran.`;
    return version ? [{ at, version, note }] : [];
  });
}

function useOneToolkit(wanted: Version, build: Build): Pick<Verdict, 'fixes' | 'wontHelp'> {
  const cmake = build.facts.version('cmake');
  const architectures =
    cmake && !atLeast(cmake, CMAKE_SINCE.cudaArchitectures)
      ? ` With CMake ${cmake}, put your -gencode flags in CMAKE_CUDA_FLAGS: the CUDA language does not read CUDA_NVCC_FLAGS.`
      : '';
  return {
    fixes: [
      {
        summary: `Tell the generator to use CUDA ${wanted}, with -T cuda=${wanted}.${architectures}`,
        risk: `It needs "CUDA ${wanted}.props" in Visual Studio's BuildCustomizations folder, and CUDA_PATH_V${wanted.replace('.', '_')} set to the toolkit.`,
        effect: 'keepsProduct',
        steps: [{ kind: 'cmakeOption', option: '-T', value: `cuda=${wanted}` }],
      },
      chore('Use Ninja from an x64 Native Tools prompt. There CMAKE_CUDA_COMPILER and PATH do choose nvcc.', {
        kind: 'cmakeOption',
        option: '-G',
        value: 'Ninja',
      }),
    ],
    wontHelp:
      'A Visual Studio generator ignores CMAKE_CUDA_COMPILER, CUDACXX and PATH. Swapping enable_language(CUDA) for find_package(CUDA) can leave the .cu files uncompiled.',
  };
}

const causeOf = (used: Version, wanted: Version): string =>
  `Visual Studio compiles with CUDA ${used}, while the rest of the build uses ${wanted}. The generator takes the newest CUDA integration that is installed.`;

/** For a failure of MSBuild's CUDA step that two toolkits would account for. */
export function integrationDiffers(message: Message, build: Build): Verdict | undefined {
  const own = /CUDA (\d\d?\.\d)\.targets/;
  const step = [message, ...build.linesWith(INTEGRATION)].find(({ text }) => own.test(text));
  const used = own.exec(step?.text ?? '')?.[1] ?? /CUDA Toolkit v(\d\d?\.\d) directory/.exec(message.text)?.[1];
  const others = used ? chosen(message, build).filter(({ version }) => !sameVersion(version, used)) : [];
  const wanted = others[0]?.version;
  if (!used || !wanted) return undefined;
  const noFolder = message.text.includes('does not exist');
  const detected = build.linesWith(DETECTED).find(({ text }) => text.includes(`${DETECTED}${used}`));
  return {
    confidence: noFolder || major(used) !== major(wanted) ? 'likely' : 'possible',
    cause: `${causeOf(used, wanted)}${noFolder ? ` That one has no toolkit folder, so ${used} may have been removed.` : ''}`,
    support: [
      ...(detected ? [{ at: detected, note: `The CUDA language got ${used}.` }] : []),
      ...others.slice(0, 1),
      ...others.slice(1).slice(-1),
    ],
    ...useOneToolkit(wanted, build),
  };
}

/** PyTorch's CMake files print the CUDA language's version, and then FindCUDA's nvcc. */
export function languageDiffers(message: Message, build: Build): Verdict | undefined {
  const detected = build.linesWith(DETECTED).findLast(({ line }) => line < message.span.line);
  const used = /CUDA detected: (\d\d?\.\d)/.exec(detected?.text ?? '')?.[1];
  const wanted = releaseInPath(message.text);
  if (!detected || !used || !wanted || sameVersion(used, wanted)) return undefined;
  const support = [{ at: detected, note: `The CUDA language got ${used}.` }];
  const common = { confidence: 'likely', severity: 'warning', support } as const;
  if (message.text.includes('.exe') && build.setup.generator !== 'Ninja')
    return { ...common, cause: causeOf(used, wanted), ...useOneToolkit(wanted, build) };
  const root = message.text
    .slice(message.text.indexOf(FIND_CUDAS_NVCC) + FIND_CUDAS_NVCC.length)
    .replace(/.bin.nvcc(?:\.exe)?$/, '');
  return {
    ...common,
    cause: `CMake's CUDA language uses CUDA ${used}, while FindCUDA uses ${wanted}.`,
    fixes: [chore(`Set CMAKE_CUDA_COMPILER to the nvcc of ${wanted}.`, { kind: 'toolkit', version: wanted, root })],
  };
}
