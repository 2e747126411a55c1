// What works on any system without root: conda-forge's packages in a folder of their own, which nothing else uses.
import { packagesOf } from '../../knowledge/catalogue/index.js';
import type { Step } from '../../model/fix.js';
import type { Wanted } from '../../model/install.js';
import type { Site } from '../../model/site.js';
import { condaOffer, forRelease } from './conda.js';
import { isFromNvidia, isGcc, isWholeToolkit, run, type Offer, type PackageManager, type Target } from './manager.js';
import { micromamba } from './micromamba.js';

/** aclocal reads the macros of only those that are installed beside it. */
const SHARE_MACROS = /^(?:auto(?:conf|make)|libtool|pkg-config|gettext)/;

const inHome = ({ platform }: Site, name: string): string =>
  platform === 'windows' ? `\${env:USERPROFILE}\\.whybuild\\${name}` : `\${env:HOME}/.whybuild/${name}`;

/** Named after what it holds, since creating a folder again replaces it. */
function folderOf(all: readonly Wanted[], { setup, cuda }: Target): string {
  const names = all.flatMap(({ provider, range }) =>
    isFromNvidia(provider) ? provider.id : [isGcc(provider) ? 'gcc' : provider.id, range?.to ?? range?.from],
  );
  const release = all.some(({ provider }) => isFromNvidia(provider)) && cuda;
  return inHome(setup, [...names, release].filter(Boolean).join('-'));
}

/** conda-forge's gcc searches only its own folders. These come after them, so its C library stays in use. */
function keepSystemLibraries({ for: purpose }: Wanted, { setup, facts }: Target): Step[] {
  const headers = '-idirafter/usr/include';
  const forNvcc: Step[] =
    purpose === 'hostCompiler' || facts.version('cuda')
      ? [{ kind: 'flags', for: 'nvcc', flags: [`-Xcompiler=${headers}`] }]
      : [];
  // PyTorch compiles C++ with nvcc's host compiler too.
  if (purpose === 'hostCompiler' && !setup.torchExtension) return forNvcc;
  const libraries = [`-Wl,-L/usr/lib/${setup.arm ? 'aarch64' : 'x86_64'}-linux-gnu`, '-Wl,-L/usr/lib64'];
  return [
    ...forNvcc,
    { kind: 'flags', for: 'cxx', flags: [headers] },
    { kind: 'flags', for: 'link', flags: libraries },
  ];
}

const WRITTEN_IN_PYTHON = /^(?:meson|conan|scons)$/;

/** Its bin folder holds a Python too, which lacks the modules that the person installed for the build. */
const aloneOnPath = (program: string, prefix: string): Step[] => [
  run('mkdir', '-p', `${prefix}/alone`),
  run('ln', '-sf', `../bin/${program}`, `${prefix}/alone`),
  { kind: 'searchFolder', for: 'program', folder: `${prefix}/alone` },
];

export function offerInFolder(wanted: Wanted, target: Target, prefix: string): Offer | undefined {
  const offer = condaOffer({ ...wanted, names: packagesOf(wanted.provider, 'conda', target.cuda) }, target, prefix);
  if (offer && WRITTEN_IN_PYTHON.test(wanted.provider.id) && target.setup.platform !== 'windows')
    return { ...offer, steps: aloneOnPath(wanted.provider.id, prefix) };
  return offer && isGcc(wanted.provider) ? { ...offer, steps: keepSystemLibraries(wanted, target) } : offer;
}

export const privateFolder: PackageManager = {
  id: 'privateFolder',
  how: 'into a folder of its own, with micromamba and without root',
  names: 'conda',
  isGuess: true,
  signs: {},
  isAtHand: () => true,
  offer(wanted, target, all) {
    const { provider, range } = wanted;
    const { setup } = target;
    // The default compiler and the C library's headers belong to the system, and Python's to the interpreter.
    const isSystems =
      !range &&
      !setup.cluster &&
      (provider.fromSystem || /^(?:compiler|os)$/.test(provider.origin) || SHARE_MACROS.test(provider.id));
    const isForLinuxOnly = setup.platform !== 'linux' && isWholeToolkit(provider);
    if (isSystems || isForLinuxOnly || provider.origin === 'python') return undefined;
    return offerInFolder(wanted, target, folderOf(all, target));
  },
  commands(packages, target, all) {
    const [program, ...fetch] = micromamba(target.setup);
    const folder = folderOf(all, target);
    const create = (specs: readonly string[]): Step => run(program, 'create', '-y', '-p', folder, ...specs);
    return [...fetch, forRelease(create, packages, all, target)];
  },
};
