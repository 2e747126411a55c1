// A toolkit and a host compiler that do not work together, whether a log or a machine shows it: one of them changes.
import {
  clashesOf,
  fitsWith,
  fittingCompilers,
  fittingCuda,
  queryOfFacts,
} from '../../../knowledge/compatibility/index.js';
import { CUDA_RELEASES, type HostCompiler } from '../../../knowledge/cuda.js';
import { compilerOfVisualStudio } from '../../../knowledge/msvc.js';
import type { Outlook } from '../../../model/inventory.js';
import { buildsForPython } from '../../../model/launch.js';
import type { Remedy } from '../../../model/remedy.js';
import type { Situation } from '../../../model/situation.js';
import { atLeast, atMost, major, type Version } from '../../../model/version.js';
import {
  OVERRIDE_FLAG,
  STL_OVERRIDE_MACRO,
  useHostCompiler,
  useOlderMsvc,
} from '../../../remedies/stock/host-compiler.js';
import { useAnotherToolkit, useOlderToolset } from '../../../remedies/stock/machine.js';
import { installedToolkit, installToolkit, switchToolkit } from '../../../remedies/stock/toolkit.js';

type Where = Situation | Outlook;

/** The newest compiler that the toolkit in use works with. */
export function newestFor({ facts }: Situation, family: HostCompiler): Version | undefined {
  const cuda = facts.version('cuda');
  const fitting = cuda === undefined || !atLeast(cuda, '9.0') ? [] : fittingCompilers(family, { cuda });
  // All of them fit a release that the tables lack.
  return fitting.length < fittingCompilers(family, {}).length ? fitting.at(-1) : undefined;
}

/** The first toolkit that works with this compiler, and with the GPU if any does. */
export function firstToolkitFor({ facts }: Situation, family: HostCompiler, version: Version): Version | undefined {
  const { gpu } = queryOfFacts(facts);
  return fittingCuda({ [family]: version, gpu })[0] ?? fittingCuda({ [family]: version })[0];
}

/** The compiler that the log names, or for MSVC the one that its Visual Studio update brings. */
export function compilerInUse({ facts }: Situation, family: HostCompiler): Version | undefined {
  const studio = family === 'msvc' ? facts.version('visualStudio') : undefined;
  return (
    facts.version(family) ?? (studio && /^17\.[1-9]|^18/.test(studio) ? compilerOfVisualStudio(studio) : undefined)
  );
}

/** Whether the tables say that the build's CUDA refuses its compiler, so that the version check was overridden. */
export function isPastVersionCheck(
  { facts }: Situation,
  family: HostCompiler,
  version = facts.version(family),
): boolean {
  const query = { cuda: facts.version('cuda'), [family]: version };
  return clashesOf(query).some(({ rule }) => rule === 'host/unsupported-version');
}

/** For an unknown toolkit: every one from CUDA 11.7 on accepts these. */
const MOST_ACCEPTED = { gcc: '11', clang: '13' };

export function olderCompiler(where: Where, family: HostCompiler, newest: Version | undefined): Remedy {
  if (family === 'msvc') return 'inventory' in where ? useOlderToolset(where, newest) : useOlderMsvc(where, newest);
  return useHostCompiler(where, family, major(newest ?? MOST_ACCEPTED[family]));
}

const toolkitAtHand = (where: Where, from: Version | undefined): Remedy | undefined =>
  'inventory' in where
    ? useAnotherToolkit(where, (_, version) => atLeast(version, from ?? '0'))
    : (from && installedToolkit(where, { from }) && switchToolkit(where, { from })) || undefined;

const releaseAfter = (cuda: Version | undefined): Version | undefined =>
  cuda && CUDA_RELEASES.find(({ version }) => !atMost(version, cuda))?.version;

/** One that is there already, or else an install. */
export const laterToolkit = (where: Where, from: Version | undefined): Remedy =>
  toolkitAtHand(where, from) ?? installToolkit(where, { from: from ?? releaseAfter(where.facts.version('cuda')) });

export interface RefusedPair {
  family: HostCompiler;
  /** The newest compiler that the toolkit takes. */
  newest?: Version;
  /** The first toolkit that takes the compiler. */
  from?: Version;
}

/** An older compiler is the smaller change, unless only the toolkit is at hand, or the GPU needs a newer one anyway. */
export function partPair(where: Where, { family, newest, from }: RefusedPair): Remedy[] {
  const { facts } = where;
  const { cuda, gpu } = queryOfFacts(facts);
  const compilerAtHand = facts.installed(family).some(({ version }) => atMost(version, newest ?? '0'));
  const toolkitFirst =
    (!compilerAtHand && toolkitAtHand(where, from) !== undefined) ||
    (newest === undefined && from !== undefined) ||
    // The systems that come with gcc 9 or later have no package of gcc 6.
    (family === 'gcc' && !compilerAtHand && atMost(newest ?? '7', '6') && atLeast(facts.version('gcc') ?? '0', '9')) ||
    !fitsWith({ gpu }, { cuda });
  const remedies = [olderCompiler(where, family, newest), laterToolkit(where, from)];
  return toolkitFirst ? remedies.toReversed() : remedies;
}

/** A Python extension must keep to the CUDA that its PyTorch was built with. Any other build takes the newer toolkit first. */
export const partFromMsvc = (where: Where, { newest, from }: Omit<RefusedPair, 'family'>): Remedy[] =>
  buildsForPython(where.setup) && (where.setup.torchExtension ?? !where.setup.cmake)
    ? partPair(where, { family: 'msvc', newest, from })
    : [laterToolkit(where, from), olderCompiler(where, 'msvc', newest)];

export const STL_OVERRIDE = `-D${STL_OVERRIDE_MACRO}`;

/** MSVC's library has a check of its own, besides nvcc's. */
export function skipChecks(alsoLibrary: boolean): Remedy {
  const flags = alsoLibrary ? [OVERRIDE_FLAG, STL_OVERRIDE] : [OVERRIDE_FLAG];
  return {
    summary: `Turn the version check${alsoLibrary ? 's' : ''} off with ${flags.join(' and ')}.`,
    risk: 'Nobody has tested this pair. It may fail further on, or build wrong code.',
    effect: 'skipsCheck',
    steps: [{ kind: 'flags', for: 'nvcc', flags }],
  };
}
