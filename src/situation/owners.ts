// Who put each part of the toolchain on the machine, told from where it lies.
import type { ManagerSigns, Site, ToolchainPart } from '../model/site.js';
import { traitCounter, type Sighting } from './traits.js';

/** What a part's path ends with, or holds. */
const MARKS = {
  toolkit: [
    '/bin/nvcc',
    '\\bin\\nvcc',
    '/targets/x86_64-linux',
    '/targets/sbsa-linux',
    '/include/crt/',
    '/nvidia/cuda_nvcc',
    '/nvidia/cu13',
  ],
  compiler: [
    '-linux-gnu-c++',
    '-linux-gnu-g++',
    '-linux-gnu-gcc',
    '-linux-gnu-cc',
    '/bin/c++',
    '/bin/g++',
    '/bin/gcc',
    '/bin/clang',
    '/lib/gcc/',
    '/include/c++/',
  ],
  cmake: ['share/cmake-', 'share\\cmake-', '/bin/cmake'],
  python: [
    '/lib/python3',
    '/include/python3',
    '/bin/python',
    'ib\\site-packages',
    'ib\\\\site-packages',
    'Lib/site-packages',
    'python_embeded',
    'python_embedded',
  ],
  // Every installer puts torch in site-packages. Only the folder that it was compiled in tells them apart.
  torch: ['conda-bld/pytorch', 'build_artifacts/libtorch', 'build_artifacts/pytorch'],
  wheel: ['torch.__version__', 'PyTorch version: '],
  conda: [
    'conda3/',
    'conda3\\',
    '/conda/',
    'miniconda/',
    'anaconda/',
    'forge3/',
    'forge3\\',
    'mambaforge',
    'micromamba',
    '.conda/',
    '.conda\\',
  ],
} satisfies Record<string, string[]>;

export const OWNER_SIGNS: readonly string[] = Object.values(MARKS).flat();

const marksIn = traitCounter(MARKS);

const LONGEST_PATH = 260;

/** The absolute path that runs up to this place in the text. */
function pathUpTo(text: string, end: number): string | undefined {
  const before = text.slice(Math.max(0, end - LONGEST_PATH), end);
  const windows = /(?:(?<![A-Z\d])|(?<=[-/][IL]))[A-Z]:[\\/](?!\/)[^:"'<>|=;]{0,260}$/i
    .exec(before)?.[0]
    .replace(/[\\/]{1,2}/g, '\\');
  return windows ?? /(?:^|[\s"'=(:,[]|-[IL])(\/[\w./+@-]{0,260})$/.exec(before)?.[1];
}

/** What an installer makes for one build, and deletes afterwards. */
const TEMPORARY = /pip-build-env-|[\\/]builds-v\d|[\\/]build-env-/;

/** The first path in these texts that is `wanted`, cut after its mark. */
function pathIn(
  texts: readonly string[],
  marks: readonly string[],
  wanted: (path: string) => boolean = () => true,
): string | undefined {
  for (const text of texts.slice(0, 50))
    for (const mark of marks) {
      const path = text.includes(mark) ? pathUpTo(text, text.indexOf(mark) + mark.length) : undefined;
      if (path && !TEMPORARY.test(path) && wanted(path)) return path;
    }
  return undefined;
}

const SYSTEM_FOLDER = /^\/(?:usr|bin|opt\/cuda)\/|^[A-Z]:[\\/]Program Files/i;

const NAMED_ENVIRONMENT = /^.{1,200}?[\\/]envs[\\/][\w.+-]{1,80}(?=[\\/])/;
const BASE_ENVIRONMENT =
  /^.{0,200}?[\\/](?:(?:ana|mini)?conda3?|miniforge3|mambaforge)(?=[\\/](?:bin|lib|include|Library|Scripts)\b)/i;

function condaPrefixIn(texts: readonly string[]): string | undefined {
  const paths = texts
    .slice(0, 50)
    .flatMap((text) =>
      [...text.matchAll(/[\\/](?:bin|lib|include|Library|Scripts|targets)\b/gi)]
        .slice(0, 20)
        .flatMap((match) => pathUpTo(text, match.index + match[0].length) ?? []),
    );
  const first = (pattern: RegExp): string | undefined => paths.map((path) => pattern.exec(path)?.[0]).find(Boolean);
  return first(NAMED_ENVIRONMENT) ?? first(BASE_ENVIRONMENT);
}

/** A program's own Python is often run without being activated. */
function privatePython(path = ''): string | undefined {
  const embedded = /^.{1,200}?(?:[\\/]python_embedd?ed|\\python(?:_env)?(?=\\[Ll]ib\\))/.exec(path)?.[0];
  if (embedded) return `${embedded}\\python.exe`;
  const venv = /^.{0,200}?[\\/]\.?venv(?=[\\/])/.exec(path)?.[0];
  return venv && (venv.startsWith('/') ? `${venv}/bin/python` : `${venv}\\Scripts\\python.exe`);
}

export function ownerOfPath(path: string, managers: readonly ManagerSigns[]): string {
  return managers.find(({ owns }) => owns?.test(path))?.id ?? (SYSTEM_FOLDER.test(path) ? 'system' : 'unmanaged');
}

/** `toolkit` is the folder of the CUDA toolkit in use, where that is known already. */
export function readOwners(
  sightings: readonly Sighting[],
  managers: readonly ManagerSigns[],
  toolkit?: string,
): Pick<Site, 'owners' | 'python' | 'condaPrefix'> {
  const marks = marksIn(sightings);
  const pathOf = (part: ToolchainPart): string | undefined => pathIn(marks.get(part) ?? [], MARKS[part]);
  const paths = {
    toolkit: pathOf('toolkit') ?? toolkit,
    compiler: pathOf('compiler'),
    cmake: pathOf('cmake'),
    // A virtual environment takes its headers and standard library from the system's Python.
    python: pathIn(marks.get('python') ?? [], MARKS.python, (path) => !SYSTEM_FOLDER.test(path)) ?? pathOf('python'),
  };
  const owners: Partial<Record<ToolchainPart, string>> = Object.fromEntries(
    Object.entries(paths).flatMap(([part, path]) => (path ? [[part, ownerOfPath(path, managers)]] : [])),
  );
  // Only wheels carry a local version, such as 2.6.0+cu124.
  if (marks.get('wheel')?.some((text) => /\d\+c[pu]/.test(text))) owners.torch = 'pip';
  else if (marks.has('torch')) owners.torch = 'conda';
  return {
    owners: Object.keys(owners).length > 0 ? owners : undefined,
    python: privatePython(paths.python),
    condaPrefix: condaPrefixIn(marks.get('conda') ?? []),
  };
}
