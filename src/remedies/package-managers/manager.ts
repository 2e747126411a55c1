// What an adapter for a package manager says, and the helpers that adapters share.
import type { Step } from '../../model/fix.js';
import type { Wanted } from '../../model/install.js';
import type { Artifact, PackageSource, Provider } from '../../model/provider.js';
import type { ManagerSigns, Site } from '../../model/site.js';
import type { Situation } from '../../model/situation.js';
import type { Version } from '../../model/version.js';
import { quoteWithVariables } from '../../read/command/quote.js';

/** The situation, and the CUDA release that packages must fit. */
export interface Target extends Situation {
  cuda?: Version;
  /** The platform is only that of the person's shell. */
  isPlatformAssumed?: boolean;
}

/** Where the evidence does not give the toolkit's release, the commands ask for it. */
export const ASKED_RELEASE = '${env:CUDA_MAJOR}.${env:CUDA_MINOR}';

/** A wanted thing, with the catalogue's names for it under the adapter's `names`. */
export interface Named extends Wanted {
  names?: readonly string[];
}

/** How a manager would bring one thing. */
export interface Offer {
  packages: readonly string[];
  /** The folder that holds its bin, include and lib, where a build does not look unaided. */
  prefix?: string;
  /** Where include and lib are instead, if not in `prefix`. */
  files?: string;
  /** The release that it chose from the range. */
  version?: Version;
  /** The C++ compiler that it brings, where that does not become the default one. */
  compiler?: string;
  /** What else makes the build use it. */
  steps?: readonly Step[];
}

export interface PackageManager extends ManagerSigns {
  /** Completes "Install zlib ...". */
  how: string;
  /** Whose package names it takes. */
  names?: PackageSource;
  /** It installs for the whole machine, where builds look unaided, and needs root. */
  system?: true;
  /** It may not suit, so a second way is printed after it. */
  isGuess?: true;
  /** Default: the evidence shows it. */
  isAtHand?(setup: Site): boolean;
  /** No other manager's build of this would work here. */
  isSoleSourceOf?(provider: Provider): boolean;
  /** Undefined if it cannot bring that. Default: `plainOffer`. */
  offer?(wanted: Named, target: Target, all: readonly Wanted[]): Offer | undefined;
  /** Empty where only a person can do it. */
  commands(packages: readonly string[], target: Target, all: readonly Wanted[]): Step[];
  /** What the person must know or do besides. */
  remark?(packages: readonly string[], target: Target, all: readonly Wanted[]): string | undefined;
  /** Shows which package has a file that the catalogue does not know. */
  findOwner?(artifact: Artifact, setup: Site): Step[] | undefined;
}

/** The catalogue's packages, in whichever release the manager has. */
export const plainOffer = ({ names, range }: Named): Offer | undefined =>
  names && !range ? { packages: names } : undefined;

export const shows = ({ managers }: Site, id: string): boolean => managers?.includes(id) ?? false;

export const isFromNvidia = ({ origin }: Provider): boolean =>
  origin === 'cuda' || origin === 'nvidia' || origin === 'driver';

export const isWholeToolkit = ({ id }: Provider): boolean => id === 'cuda-toolkit';

export const isGcc = ({ id }: Provider): boolean => id === 'gcc' || id === 'g++';

export const run = (...argv: readonly string[]): Step => ({ kind: 'run', argv });

export const bash = (text: string): Step => ({ kind: 'script', text: { bash: text } });

/** A command as bash reads it. */
export function lineOf(step: Step): string {
  if (step.kind === 'run') return step.argv.map((word) => quoteWithVariables(word, 'bash')).join(' ');
  return (step.kind === 'script' && step.text.bash) || '';
}

/** For a machine that may be a container although nothing shows it. */
export const WITHOUT_SUDO = bash('command -v sudo >/dev/null || sudo() { "$@"; }');

/** Images seldom have sudo, and root needs none. */
export const sudo = ({ container, hostedNotebook, root }: Site): string[] =>
  container || hostedNotebook || root ? [] : ['sudo'];

/** The same, to put before a command in a line of bash. */
export const sudoPrefix = (site: Site): string => [...sudo(site), ''].join(' ');

/** `name>=3.28,<4`, as pip and conda both read it. */
export function withRange(name: string, { from, to }: Wanted['range'] = {}): string {
  const above = to?.replace(/\d{1,9}$/, (last) => String(Number(last) + 1));
  return name + [from && `>=${from}`, above && `<${above}`].filter(Boolean).join(',');
}

/** `foo` of foo/bar.h, libfoo.so.1 or foo.lib, to search a list of packages for. */
export const stemOf = ({ name }: Artifact): string =>
  (name.split(/[\\/.]/, 1)[0] ?? name).replace(/^lib(?=..)/, '').toLowerCase();
