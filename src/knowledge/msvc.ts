// Visual Studio, its compilers and its standard library. Read on 2026-12-25 from MicrosoftDocs/cpp-docs and microsoft/STL.
import { atLeast, major, type Version } from '../model/version.js';

export interface VisualStudio {
  major: number;
  year: number;
  platformToolset: string;
  firstCompiler: Version;
  /** The first CMake with its generator. */
  firstCmake: Version;
}

export const VISUAL_STUDIOS: readonly VisualStudio[] = [
  { major: 14, year: 2015, platformToolset: 'v140', firstCompiler: '19.00', firstCmake: '3.1' },
  { major: 15, year: 2017, platformToolset: 'v141', firstCompiler: '19.10', firstCmake: '3.7' },
  { major: 16, year: 2019, platformToolset: 'v142', firstCompiler: '19.20', firstCmake: '3.14' },
  { major: 17, year: 2022, platformToolset: 'v143', firstCompiler: '19.30', firstCmake: '3.21' },
  { major: 18, year: 2026, platformToolset: 'v145', firstCompiler: '19.50', firstCmake: '4.2' },
];

export const generatorOf = (studio: VisualStudio): string => `Visual Studio ${studio.major} ${studio.year}`;

export const visualStudio = (version: Version): VisualStudio | undefined =>
  VISUAL_STUDIOS.find((studio) => studio.major === major(version));

/** The Visual Studio that first shipped this compiler. A later one may have it installed too. */
export const visualStudioOfCompiler = (msvc: Version): VisualStudio | undefined =>
  VISUAL_STUDIOS.findLast((studio) => atLeast(msvc, studio.firstCompiler));

/** How logs spell the folders of the compilers for a target. The last name is the target, so HostX86\x64 is for x64. */
export const msvcFoldersFor = (target: 'x86' | 'x64'): string[] =>
  ['x86', 'X86', 'x64', 'X64'].flatMap((host) => ['\\', '/', '\\\\'].map((slash) => host + slash + target));

/** 19.41 as 14.41. */
export const toolsetOfCompiler = (msvc: Version): Version => `14.${msvc.split('.')[1] ?? '0'}`;

/** 14.41.34120 as 19.41.34120. The compiler's own build number can be a little higher than its folder's. */
export const compilerOfToolset = (toolset: Version): Version => toolset.replace(/^14\./, '19.');

/** The Visual Studio update that brought this compiler, such as 17.11 for 19.41. */
export function updateOfCompiler(msvc: Version): Version | undefined {
  const [, minor = 0, build] = msvc.split('.').map(Number);
  if (minor >= 30 && minor <= 44) return `17.${minor - 30}`;
  if (minor >= 20 && minor <= 27) return `16.${minor - 20}`;
  if (minor === 28 && build !== undefined) return build >= 29910 ? '16.9' : '16.8';
  if (minor === 29 && build !== undefined) return build >= 30133 ? '16.11' : '16.10';
  return { 50: '18.0', 51: '18.6' }[minor];
}

/** The compilers that have been released, oldest first. */
export const MSVC_RELEASES: readonly Version[] = [
  [0, 0],
  [10, 16],
  [20, 44],
  [50, 51],
].flatMap(([first = 0, last = 0]) =>
  Array.from({ length: last - first + 1 }, (_, index) => `19.${String(first + index).padStart(2, '0')}`),
);

/** For each known update of a Visual Studio, which of that line's compilers it brings. */
const COMPILER_OF_UPDATE: Record<number, number[]> = {
  14: [0],
  15: [0, 0, 0, 1, 1, 2, 3, 4, 5, 6],
  16: [0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 9],
  17: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14],
  18: [0, 0, 0, 0, 0, 0, 1],
};

/** Whether this is a Visual Studio that still gets new compilers, named by its year or by an update that the table lacks. */
export function isPastKnownUpdates(version: Version): boolean {
  const [first = 0, update] = version.split('.').map(Number);
  const { major = 0, year = 0 } = VISUAL_STUDIOS.at(-1) ?? {};
  if (first === major) return update === undefined || update >= (COMPILER_OF_UPDATE[major]?.length ?? 0);
  return (first > major && first < 100) || first >= year;
}

/** The compiler that an update such as 17.11 brings. A year or a bare major means its last known update. */
export function compilerOfVisualStudio(version: Version): Version | undefined {
  // 16.8 and 16.9 differ only in the build number.
  if (/^16\.9\b/.test(version)) return '19.28.29910';
  const [first, update] = version.split('.').map(Number);
  const studio = VISUAL_STUDIOS.find(({ major, year }) => first === major || first === year);
  const compilers = MSVC_RELEASES.filter((msvc) => studio && visualStudioOfCompiler(msvc) === studio);
  if (update === undefined) return compilers.at(-1);
  return compilers[COMPILER_OF_UPDATE[first ?? 0]?.[update] ?? -1];
}

/** Error STL1002: from this compiler on, yvals_core.h refuses an older nvcc. */
export const STL_FLOORS: readonly { msvc: Version; cuda: Version }[] = [
  { msvc: '19.29', cuda: '10.1.243' },
  { msvc: '19.34', cuda: '11.6' },
  { msvc: '19.41', cuda: '12.4' },
  { msvc: '19.51', cuda: '13.2' },
  { msvc: '19.52', cuda: '13.3' },
];

export const oldestCudaForStl = (msvc: Version): Version | undefined =>
  STL_FLOORS.findLast((floor) => atLeast(msvc, floor.msvc))?.cuda;

/** The newest compiler that was out when each toolkit was released, or before CUDA 12 the last of Visual Studio 2019. */
const CONTEMPORARIES: readonly [cuda: Version, msvc: Version][] = [
  ['10.1', '19.29'],
  ['12.0', '19.34'],
  ['12.2', '19.36'],
  ['12.4', '19.39'],
  ['12.6', '19.40'],
  ['12.8', '19.42'],
  ['13.0', '19.44'],
];

export const msvcOfItsTime = (cuda: Version): Version | undefined =>
  CONTEMPORARIES.findLast(([first]) => atLeast(cuda, first))?.[1];
