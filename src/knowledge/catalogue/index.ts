// Who provides a header, library, symbol, program, package or module. The rows are in rows/.
import { lazy } from '../../model/lazy.js';
import type { Artifact, Linking, Packages, PackageSource, Provider, Provision } from '../../model/provider.js';
import { atLeast, major, type Version } from '../../model/version.js';
import { headerKey, spellingsOf } from './names.js';
import { patternIndex } from './pattern-index.js';
import type { Provided, PackageNames, Row } from './row.js';
import { ROWS_BY_TOPIC } from './rows/index.js';
import { cudaOfSharedLibrary } from './shared-libraries.js';

type Lookup = (name: string) => Provision | undefined;

const words = (...texts: (string | undefined)[]): string[] => texts.flatMap((text) => text?.split(' ') ?? []);

const listsOf = (names: PackageNames = {}): Packages =>
  Object.fromEntries(Object.entries(names).flatMap(([source, text]) => (text ? [[source, words(text)]] : [])));

function providerOfRow(row: Row): Provider {
  const { id, name = id, origin = 'thirdParty', cmake, pkgConfig } = row;
  const { includeFolder, variable, url, advice, only, fromSystem } = row;
  const packages = listsOf(row.packages);
  const renamed = row.renamed && { from: row.renamed.from, packages: listsOf(row.renamed.packages) };
  const tool = row.tool ?? (row.programs !== undefined && !(row.headers ?? row.link ?? row.libraries));
  const header = words(row.headers).find((pattern) => !/[*[(]/.test(pattern));
  return {
    id,
    name,
    origin,
    tool,
    header,
    packages,
    renamed,
    cmake,
    pkgConfig,
    includeFolder,
    variable,
    url,
    advice,
    only,
    fromSystem,
  };
}

function linkingOf(offer: Provided, { origin, only }: Provider): Linking | undefined {
  const { link, linkFlag: flag, target, linkAdvice: advice } = offer;
  const sameOnWindows = /^(?:cuda|nvidia|driver|rocm)$/.test(origin) && only !== 'linux';
  const windows = offer.windowsLink ?? (sameOnWindows ? link : undefined);
  if (!(link ?? windows ?? flag ?? target ?? advice)) return undefined;
  return { unix: link?.split(' '), windows: windows?.split(' '), flag, target, advice };
}

const topics = ROWS_BY_TOPIC.map((rows) =>
  lazy(() => new Map(rows().map((row) => [row.id, { row, provider: lazy(() => providerOfRow(row)) }]))),
);

const entries = lazy(() => topics.flatMap((topic) => [...topic().values()]));

const offers = lazy(() =>
  entries().flatMap(({ row, provider }) =>
    [row, ...(row.also ?? [])].map((offer: Provided & Partial<Row>) => {
      const { since, until, instead } = offer;
      const link = linkingOf(offer, provider()) ?? linkingOf(row, provider());
      return { offer, provision: { provider: provider(), since, until, instead, link } satisfies Provision };
    }),
  ),
);

const indexOf = (patterns: (offer: Provided & Partial<Row>) => string[]): (() => Lookup) =>
  lazy(() =>
    patternIndex(offers().flatMap(({ offer, provision }) => patterns(offer).map((one) => [one, provision] as const))),
  );

const anyCase = (...texts: (string | undefined)[]): string[] => words(...texts).map((word) => word.toLowerCase());

const libraries = indexOf((offer) => anyCase(offer.link, offer.windowsLink, offer.libraries));
const symbols = indexOf((offer) => words(offer.symbols));

const INDEXES: Record<Artifact['kind'], (() => Lookup)[]> = {
  header: [indexOf((offer) => words(offer.headers).map(headerKey))],
  library: [libraries],
  sharedLibrary: [libraries],
  symbol: [symbols, indexOf((offer) => words(offer.exports))],
  name: [symbols],
  program: [indexOf((offer) => words(offer.programs))],
  // find_library reports a library's name in the words of find_package.
  package: [
    indexOf((offer) => anyCase(offer.id, offer.cmake, offer.pkgConfig, offer.aliases, offer.target)),
    libraries,
  ],
  macro: [indexOf((offer) => anyCase(offer.macros))],
  module: [indexOf((offer) => words(offer.modules))],
};

export function providerOf(artifact: Artifact): Provision | undefined {
  const spellings = spellingsOf(artifact);
  for (const index of INDEXES[artifact.kind]) {
    const found = spellings.map(index()).find(Boolean);
    if (!found) continue;
    const numbered = artifact.kind === 'sharedLibrary' && found.provider.origin === 'cuda';
    return numbered ? { ...found, ...cudaOfSharedLibrary(artifact.name) } : found;
  }
  return undefined;
}

/** Builds no topic after the one that has it, and the commonest ids are in the first. */
export const providerById = (id: string): Provider | undefined =>
  topics
    .find((topic) => topic().has(id))?.()
    .get(id)
    ?.provider();

export const providers = (): Provider[] => entries().map(({ provider }) => provider());

/**
 * Undefined where no name is known, or the name holds a CUDA release and none is given. In a row, `{major}` and
 * `{minor}` stand for that release, and `{cu}` for the ending that NVIDIA's wheels had before CUDA 13, such as `-cu12`.
 */
export function packagesOf(provider: Provider, source: PackageSource, cuda?: Version): string[] | undefined {
  const { packages, renamed } = provider;
  const names =
    (cuda && renamed && atLeast(cuda, renamed.from) ? renamed.packages[source] : undefined) ?? packages[source];
  const [first, second] = cuda?.split('.') ?? [];
  const values: Record<string, string | undefined> = {
    '{major}': first,
    '{minor}': second,
    '{cu}': first && (major(first) < 13 ? `-cu${first}` : ''),
  };
  const filled = names?.map((name) =>
    name.replace(/\{\w{2,5}\}/g, (placeholder) => values[placeholder] ?? placeholder),
  );
  return filled?.some((name) => name.includes('{')) ? undefined : filled;
}
