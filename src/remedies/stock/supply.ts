// Remedies that bring what a build lacks, or show the build where it is.
import { providerById, providerOf } from '../../knowledge/catalogue/index.js';
import { partsLacking } from '../../knowledge/toolkit-parts.js';
import { TORCH_TOOLKIT_PARTS } from '../../knowledge/torch.js';
import type { Sought, Step } from '../../model/fix.js';
import { buildsPythonPackage } from '../../model/launch.js';
import type { Message } from '../../model/message.js';
import type { Artifact, Provider } from '../../model/provider.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build } from '../../model/rule.js';
import type { Missing } from '../../model/symptoms/absences.js';
import { listed, unique } from '../../model/words.js';
import { usesCondaToolkit } from '../../situation/toolkit-folders.js';
import { missingInBuild, missingOnLine } from '../../symptoms/absences/lookup.js';
import { install, installOwnerOf } from '../package-managers/install.js';
import { pipInstall } from '../package-managers/pip.js';

const FILES: readonly Artifact['kind'][] = ['header', 'library', 'package', 'program'];

/** Whose installing would end the complaint. It would not for a symbol, another version, or a file that was withdrawn. */
export const providerOfFiles = ({ artifact, wanted }: Missing): Provider | undefined => {
  const provision = FILES.includes(artifact.kind) && !wanted ? providerOf(artifact) : undefined;
  return provision?.until ? undefined : provision?.provider;
};

/** The provider, and the others of its origin whose files the build lacks too. Mending one would fail at the next. */
export function lackedWith(provider: Provider, build: Build, more: readonly Missing[] = []): Provider[] {
  const others = [...missingInBuild(build), ...more].flatMap((other) => providerOfFiles(other) ?? []);
  return unique([provider, ...others.filter(({ origin }) => origin === provider.origin)]);
}

/** Also the parts that the same code will ask for next: PyTorch's headers include several, and the runtime's CCCL's. */
export function toolkitPartsFor(provider: Provider, build: Build): Provider[] {
  const next = build.setup.torchExtension ? TORCH_TOOLKIT_PARTS : provider.id === 'cudart' ? ['cccl'] : [];
  const toolkit = build.facts.used('cuda');
  const absent = toolkit?.parts ? partsLacking(toolkit, next) : next;
  // conda's Triton, and so its PyTorch, brings an nvcc that has neither the runtime's headers nor all its stages.
  const compiler = provider.id === 'cudart' && build.setup.torchExtension && usesCondaToolkit(build) ? ['nvcc'] : [];
  return unique([...lackedWith(provider, build), ...[...compiler, ...absent].flatMap((id) => providerById(id) ?? [])]);
}

/** ` The build also lacks zlib and libpng.` */
export const alsoLacks = ([, ...others]: readonly Provider[]): string =>
  others.length > 0 ? ` The build also lacks ${listed(others.map(({ name }) => name))}.` : '';

const FAILED_PACKAGE =
  /(?:Failed building wheel for |pip-install-\w{1,20}\\)([a-z][\w.-]{0,80}?)(?:_[\da-f]{32})?(?:$|\\)/i;

/** On Windows, setup.py looks in no folder where a package manager would put a library. */
function prebuilt({ errors, wrappers, commands, setup }: Build): Remedy {
  const [name] = [...wrappers, ...errors].flatMap(({ text }) => FAILED_PACKAGE.exec(text)?.[1] ?? []);
  const summary = `Install a prebuilt wheel in place of this build: take a release of ${name ?? 'the package'}, and a Python version, for which PyPI has one. conda-forge may have the package too.`;
  const isOwn = commands.some(({ words }) => words.some(({ value }) => /^(?:\.|git\+|-e$)/.test(value)));
  if (!name || isOwn) return { summary };
  return {
    summary,
    effect: 'altersProduct',
    risk: 'A project of your own may share its name with an unrelated package on PyPI.',
    steps: [{ kind: 'run', argv: [...pipInstall(setup), '--only-binary', name, name] }],
  };
}

/** What the lines round the message lack. A script goes on after a failed command or query, and meets the next. */
export const lackedNear = (build: Build, message?: Message): Missing[] =>
  message
    ? build
        .near(message)
        .filter(({ text }) => !text.startsWith('-- '))
        .flatMap(missingOnLine)
    : [];

/** `providers` is empty where the catalogue does not know the artifact. */
export function supply(artifact: Artifact, providers: readonly Provider[], build: Build): Remedy[] {
  const wanted = providers.map((provider) =>
    artifact.kind === 'program' && !provider.tool ? ({ provider, for: 'running' } as const) : provider,
  );
  const ways = providers.length > 0 ? install(wanted, build) : [installOwnerOf(artifact, build)];
  const { platform, conda, nvcc, torchExtension } = build.setup;
  // PyPI seldom has a wheel of a CUDA extension.
  if (nvcc ?? torchExtension) return ways;
  const outOfReach =
    platform === 'windows' && !conda && buildsPythonPackage(build.setup) && artifact.kind !== 'program';
  return outOfReach ? [prebuilt(build), ...ways] : ways;
}

export const searchFolder = (sought: Sought, folder: string, summary: string): Remedy => ({
  summary,
  effect: 'keepsProduct',
  steps: [{ kind: 'searchFolder', for: sought, folder }],
});

/** Both, in one fix. */
export const followedBy = (first: Remedy, summary: string, ...steps: Step[]): Remedy => ({
  ...first,
  summary: `${first.summary} ${summary}`,
  effect: first.effect ?? 'keepsProduct',
  steps: [...(first.steps ?? []), ...steps],
});
