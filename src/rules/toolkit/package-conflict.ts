import { LAST_IMAGES } from '../../knowledge/cuda-projects.js';
import type { Message } from '../../model/message.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import { majorMinor } from '../../model/version.js';
import { listAptVersions } from '../../remedies/stock/fixed-commands.js';
import { installFromNvidia, trustNvidiaKey } from '../../remedies/stock/linux-chores.js';
import { installToolkit } from '../../remedies/stock/toolkit.js';

const CUDA_PACKAGE =
  /\b(?:(?:nvidia-|pytorch-)?cuda(?:toolkit|-[a-z\d-]{1,40})|lib(?:cudnn|nvinfer|nccl|cublas)[\w-]{0,30}|tensorrt[\w-]{0,20}|nsight-[\w.-]{1,30}|cuda(?= : Depends))/;

const UNSOLVABLE = ['held broken packages', 'Unmet dependencies', 'unmet dependencies'];
const UNLISTED = ['Unable to locate package', 'was not found', 'has no installation candidate'];
const CONDA = [
  'UnsatisfiableError',
  'PackagesNotFoundError',
  'ResolvePackageNotFound',
  'Could not solve for environment',
];
const REPOSITORY = [
  'is not signed',
  'is no longer signed',
  'Conflicting values set',
  ': not found',
  'not found: manifest',
];
const NO_SOURCE = '$src or $srcs should point to the source';

function packageNear(message: Message, build: Build): string | undefined {
  const after = build
    .near(message)
    .filter(({ text }) => /Depends:|install |^\s{0,8}(?:- |[├└]─|nothing provides)/.test(text));
  return [message, ...after].map(({ text }) => CUDA_PACKAGE.exec(text.slice(0, 5000))?.[0]).find(Boolean);
}

function inApt(message: Message, build: Build): Verdict | undefined {
  const unlisted = /E: (?:Unable to locate package|Version '[^']{1,60}' for|Package) '?([\w.+-]{1,80})/.exec(
    message.text,
  )?.[1];
  if (unlisted) {
    if (!CUDA_PACKAGE.test(unlisted) && unlisted !== 'cuda') return undefined;
    return {
      confidence: 'likely',
      cause: `apt's repositories do not have ${unlisted}${message.text.includes('Version') ? ' in that version' : ''}.`,
      fixes: [
        installFromNvidia(unlisted, build),
        {
          summary:
            'If that does not have it, choose a version that it lists. Each distribution release has only some CUDA releases.',
          effect: 'inspects',
          steps: [listAptVersions(unlisted)],
        },
      ],
    };
  }
  const name = UNSOLVABLE.some((sign) => message.text.includes(sign)) ? packageNear(message, build) : undefined;
  if (!name) return undefined;
  // The meta-package names its release in what it depends on.
  const named =
    name === 'cuda'
      ? build
          .near(message)
          .map(({ text }) => /Depends: (cuda-\d\d-\d)/.exec(text)?.[1])
          .find(Boolean)
      : name;
  const release = /^cuda(?:-toolkit)?-(\d\d)-(\d)$/
    .exec(named ?? '')
    ?.slice(1)
    .join('.');
  // A whole toolkit can come from elsewhere, whatever is wrong with apt's.
  const apart = { facts: build.facts, setup: { platform: 'linux', arm: build.setup.arm } } as const;
  const elsewhere = release ? [installToolkit(apart, { from: release, to: release })] : [];
  return {
    confidence: 'likely',
    cause: `apt cannot install ${name} together with the packages that it depends on. Nothing has been compiled yet.`,
    fixes: [
      ...elsewhere,
      {
        summary:
          'Pin every related package (libcudnn*, libnvinfer*) to the same version and CUDA suffix. apt takes the newest of any that you leave out. This command lists the versions.',
        effect: 'inspects',
        steps: [listAptVersions(name)],
      },
      {
        summary:
          'Avoid the meta-packages: install cuda-toolkit-X-Y in place of cuda, which also replaces the driver, and libnvinfer-dev in place of tensorrt.',
      },
      { summary: "Check that NVIDIA's repository is the one for your distribution release." },
    ],
  };
}

function inConda(message: Message, build: Build): Verdict | undefined {
  const name = packageNear(message, build);
  if (!name) return undefined;
  return {
    confidence: 'possible',
    cause: `conda cannot supply ${name} together with the other packages that were asked for.`,
    fixes: [
      { summary: 'Take all CUDA packages from one channel, in a new environment, and pin only cuda-version.' },
      { summary: 'The cudatoolkit package ends at 11.8. From CUDA 12, ask for cuda-toolkit.' },
    ],
  };
}

/** NVIDIA keeps the images of a release's last update longest. */
function lastUpdateOf(image: string): Remedy[] {
  const [, release = '', rest = ''] = /:(\d\d\.\d)(?:\.\d)?(-[\w.-]{1,60}ubuntu2\d\.04)$/.exec(image) ?? [];
  const update = LAST_IMAGES.find((version) => majorMinor(version) === release);
  const kept = `nvidia/cuda:${update ?? ''}${rest}`;
  return update && kept !== image ? [{ summary: `Use the last update of that release: ${kept}.` }] : [];
}

function inRepository({ text }: Message, build: Build): Verdict | undefined {
  const image = /\b(nvidia\/cuda:[\w.-]{1,80})(?::| ) ?not found/.exec(text)?.[1];
  if (image)
    return {
      confidence: 'likely',
      cause: `There is no image ${image}. NVIDIA deletes old tags, and has no "latest".`,
      fixes: [
        ...lastUpdateOf(image),
        {
          summary:
            'Choose a tag that Docker Hub lists. It needs the full version and a system, as in 12.6.3-devel-ubuntu22.04.',
        },
      ],
    };
  if (!/^E: .{1,100}nvidia\.c(?:om|n)\//.test(text)) return undefined;
  const twice = text.includes('Conflicting values');
  return {
    confidence: 'likely',
    cause: twice
      ? "NVIDIA's apt repository is listed twice, with different keys."
      : "apt does not have the key that signs NVIDIA's repository. NVIDIA changed it in April 2022.",
    fixes: [
      ...(twice ? [] : [trustNvidiaKey(build)]),
      {
        summary: twice
          ? 'Keep the entry that cuda-keyring wrote in /etc/apt/sources.list.d, and delete the other, there or in /etc/apt/sources.list.'
          : "Delete the old NVIDIA entries in /etc/apt/sources.list.d, and install the repository's cuda-keyring package. In Docker, use a newer base image.",
      },
    ],
  };
}

function inNix(message: Message, build: Build): Verdict | undefined {
  if (!build.near(message).some(({ text }) => text.includes('cuda_compat'))) return undefined;
  return {
    confidence: 'likely',
    cause: 'Nix is building cuda_compat, which has no source for this platform: it exists only for Jetson.',
    fixes: [
      { summary: 'Turn off allowUnsupportedSystem (and NIXPKGS_ALLOW_UNSUPPORTED_SYSTEM), which lets the package in.' },
      { summary: 'Override cudaPackages so that cuda_compat is null.' },
    ],
  };
}

export default {
  id: 'toolkit/package-conflict',
  title: 'The package manager cannot supply the CUDA packages',
  explanation:
    "NVIDIA's packages depend on one another by exact version, and its repository holds many. If one package is " +
    'pinned, apt still takes the newest of its dependencies, and then finds that they do not fit. A package may also ' +
    'not exist for this distribution release or platform.',
  sources: ['https://github.com/NixOS/nixpkgs/issues/458799'],
  log: {
    signs: [...UNSOLVABLE, ...UNLISTED, ...CONDA, ...REPOSITORY, NO_SOURCE],
    check(message, build) {
      if (REPOSITORY.some((sign) => message.text.includes(sign))) return inRepository(message, build);
      if (message.text.includes(NO_SOURCE)) return inNix(message, build);
      return CONDA.some((sign) => message.text.includes(sign)) ? inConda(message, build) : inApt(message, build);
    },
  },
} satisfies Rule;
