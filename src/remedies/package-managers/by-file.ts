// For a name that the catalogue lacks: Linux's package managers can install whichever package has the file.
import type { Step } from '../../model/fix.js';
import type { Artifact } from '../../model/provider.js';
import type { Site } from '../../model/site.js';
import { firstThatApplies } from './any-system.js';
import { programOf } from './dnf.js';
import { bash, sudoPrefix } from './manager.js';

/** It goes between single quotes, and must not pass for an option. */
const PLAIN_NAME = /^\w[\w+./-]{0,200}$/;

interface Sought {
  /** Matches the file's path, as Perl and POSIX both read it. */
  pattern: string;
  /** What dnf may know the package by, the likeliest first. */
  capabilities: string[];
}

function sought({ kind, name }: Artifact): Sought | undefined {
  const exact = name.replace(/[.+]/g, '[$&]');
  const libraries = 'usr/lib/([^/]+-linux-gnu[a-z]*/)?';
  const all: Partial<Record<Artifact['kind'], Sought>> = {
    header: { pattern: `usr/include/${exact}$`, capabilities: [`/usr/include/${name}`] },
    library: /\.(?:a|so[.\d]{0,20})$/.test(name)
      ? { pattern: `/${exact}$`, capabilities: [`*/${name}`] }
      : { pattern: `${libraries}lib${exact}[.]so$`, capabilities: [`/usr/lib64/lib${name}.so`] },
    sharedLibrary: { pattern: `${libraries}${exact}$`, capabilities: [`${name}()(64bit)`] },
    program: { pattern: `usr/bin/${exact}$`, capabilities: [`/usr/bin/${name}`] },
    package: name.endsWith('.pm')
      ? { pattern: `perl5/(vendor_perl/|[0-9.]+/)*${exact}$`, capabilities: [`perl(${perlName(name)})`] }
      : {
          pattern: `/(${exact}-?config[.]cmake|(lib)?${exact}[.]pc)$`,
          capabilities: [`pkgconfig(${name})`, `cmake(${name})`],
        },
  };
  return PLAIN_NAME.test(name) ? all[kind] : undefined;
}

const perlName = (file: string): string => file.slice(0, -'.pm'.length).replaceAll('/', '::');

/** None passes -y. apt asks only if other packages must come too, so its line names the package first. */
const LINES = {
  apt: ({ pattern }, root) => [
    `${root}apt update && ${root}apt install -y apt-file && ${root}apt-file update`,
    `P=$(apt-file search -ilx '${pattern}' | grep -m 1 .) && echo "The file is in the package $P." && ${root}apt install "$P"`,
  ],
  dnf: ({ capabilities }, root, setup) => [
    capabilities.map((one) => `${root}${programOf(setup)} install '${one}'`).join(' || '),
  ],
  pacman: ({ pattern }, root) => [`${root}pacman -Fy && ${root}pacman -S $(pacman -Fqx '${pattern}' | head -n 1)`],
} satisfies Record<string, (file: Sought, root: string, setup: Site) => string[]>;

/** `manager` is the id of the system's package manager. Undefined if it cannot install by file. */
export function installByFile(artifact: Artifact, manager: string, setup: Site): Step[] | undefined {
  const file = sought(artifact);
  if (!file) return undefined;
  const root = sudoPrefix(setup);
  const ways = Object.entries(LINES).map(([id, lines]) => ({ id, lines: lines(file, root, setup) }));
  if (manager !== 'anySystem') return ways.find(({ id }) => id === manager)?.lines.map(bash);
  const branches = ways.map(({ id, lines }) => [`command -v ${id} >/dev/null`, lines] as const);
  return firstThatApplies(branches, setup);
}
