// Remedies that change the installed PyTorch, or build an extension against it.
import { queryOfFacts, torchWheelFor } from '../../knowledge/compatibility/index.js';
import { TORCH_INDEX, torchIndexUrl } from '../../knowledge/torch.js';
import type { Shell } from '../../model/command.js';
import type { Step } from '../../model/fix.js';
import type { Remedy } from '../../model/remedy.js';
import type { Setup, Situation } from '../../model/situation.js';
import { atLeast, atMost, major, majorMinor, sameVersion, type Version } from '../../model/version.js';
import { quoteWithVariables } from '../../read/command/quote.js';
import { askPython } from '../ask-python.js';
import { condaInstall, environmentOf } from '../package-managers/conda.js';
import { run, shows, withRange } from '../package-managers/manager.js';
import { pipInstall, pythonOf } from '../package-managers/pip.js';

export const SHOW_TORCH = run('python', '-c', 'import torch; print(torch.__version__, torch.version.cuda)');

export const showTorch = (summary: string): Remedy => ({ summary, effect: 'inspects', steps: [SHOW_TORCH] });

/** `PyTorch 2.5`, or words that stand in for it where the log shows no version. */
export function torchName({ facts }: Situation): string {
  const version = facts.version('torch');
  return version ? `PyTorch ${majorMinor(version)}` : 'the installed PyTorch';
}

/** torch depends on NVIDIA's wheels, which hold the headers of the toolkit's libraries. `parts` are the catalogue's ids. */
export function headersFromWheels(parts: readonly string[], { facts, setup }: Situation): Remedy[] {
  // The wheels have these only in part, and they must be nvcc's own.
  const wanted = parts.filter((id) => id !== 'cudart' && id !== 'cccl');
  const all = (setup.torchExtension && facts.installed('torch')[0]?.cudaHeaders) || [];
  const wheels = all.filter((wheel) => wheel.parts.some((id) => wanted.includes(id)));
  if (wheels.length === 0 || !wanted.every((id) => wheels.some((wheel) => wheel.parts.includes(id)))) return [];
  return [
    {
      summary: "Take those headers from NVIDIA's wheels, which came with PyTorch. Nothing is downloaded.",
      risk: 'An extension that links those libraries by name still needs them in the toolkit.',
      effect: 'keepsProduct',
      steps: wheels.map(({ folder }) => ({ kind: 'searchFolder', for: 'header', folder })),
    },
  ];
}

interface Wheel {
  torch: Version;
  cuda: Version;
}

/** A log does not show who put torch in a conda environment. conda's record of it does, so the shell looks there. */
function byItsOwner(setup: Setup, ifConda: readonly string[], otherwise: readonly string[]): Step {
  const lines = (shell: Shell): string[] =>
    [ifConda, otherwise].map((argv) => argv.map((word) => quoteWithVariables(word, shell)).join(' '));
  const record = (shell: Shell): string =>
    quoteWithVariables(`${environmentOf(setup)}\\conda-meta\\pytorch-?.*`, shell);
  const records = quoteWithVariables(`${environmentOf(setup)}/conda-meta`, 'bash');
  return {
    kind: 'script',
    text: {
      bash: `if ls ${records} | grep -q '^pytorch-[0-9]'; then ${lines('bash').join('; else ')}; fi`,
      cmd: `if exist ${record('cmd')} (${lines('cmd').join(') else (')})`,
      powershell: `if (Test-Path ${record('powershell')}) { & ${lines('powershell').join(' } else { & ')} }`,
    },
  };
}

/** They pin torch's version, so pip moves them along with it only if it is told of them. */
const companionsOf = (torch: Version): string[] => ['torchvision', ...(atMost(torch, '2.11') ? ['torchaudio'] : [])];

/** Installs this build of torch. pip is never run over a torch that conda keeps. */
export function installTorch({ torch, cuda }: Wheel, { setup, facts }: Situation): Remedy {
  const kept = sameVersion(torch, facts.version('torch') ?? '0');
  const risk = `${kept ? '' : "PyTorch's version may change. "}Reinstall ${kept ? 'torchvision and other' : 'any'} compiled extensions to match.`;
  const title = `PyTorch ${torch} for CUDA ${cuda}`;
  if (setup.jetson)
    return {
      summary: "Install NVIDIA's build of PyTorch for your JetPack. PyTorch's own wheels do not run on a Jetson.",
    };
  if (setup.macos)
    return {
      summary: "Install the latest PyTorch. A Mac's build has no CUDA.",
      effect: 'altersProduct',
      steps: [run(...pipInstall(setup), '--upgrade', 'torch', 'torchvision')],
    };
  if (shows(setup, 'pixi')) return { summary: `Ask for ${title} in the pixi workspace's manifest.`, risk };
  // With the local version named, pip replaces another build of the same release, and leaves its dependencies alone.
  const fromIndex = [
    ...pipInstall(setup),
    `torch==${torch}+cu${cuda.replace('.', '')}`,
    ...(kept ? [] : companionsOf(torch)),
    '--index-url',
    torchIndexUrl(cuda),
  ];
  const pin = setup.owners?.toolkit === 'conda' ? majorMinor(facts.version('cuda') ?? cuda) : major(cuda);
  const fromConda = condaInstall(setup, ['-c', 'conda-forge', 'pytorch-gpu', `cuda-version=${pin}`]);
  const owner = setup.conda ? setup.owners?.torch : 'pip';
  const remedy = { risk, effect: 'altersProduct' } as const;
  if (owner === 'conda') {
    return {
      ...remedy,
      summary: `Install conda-forge's build of PyTorch for CUDA ${pin}, since conda installed the present one.`,
      steps: [run(...fromConda)],
    };
  }
  return owner
    ? { ...remedy, summary: `Install the build of ${title}, from PyTorch's own index.`, steps: [run(...fromIndex)] }
    : {
        ...remedy,
        summary: `Install the build of ${title}, from PyTorch's own index. If conda installed the present one, conda replaces it instead.`,
        steps: [byItsOwner(setup, fromConda, fromIndex)],
      };
}

/** Of all toolkits, this one's wheels run on the most GPUs and drivers in use. */
const BROADEST = { cuda: '12.8', gpus: ['7.5', '12.0'] };

/** What the machine has, where the message says more than the facts. */
interface Machine {
  driver?: Version;
  gpus?: readonly Version[];
}

/** Installs a wheel that suits the toolkit, the driver and every GPU, and keeps torch's version where one does. */
export function installTorchFor(cuda: Version | undefined, situation: Situation, known: Machine = {}): Remedy {
  const { facts } = situation;
  const { torch, driver } = queryOfFacts(facts);
  const gpus = facts.all('gpu').map(({ version }) => version);
  const machine = { torch, driver, gpus, python: facts.version('python'), ...known };
  const guesses = machine.driver
    ? []
    : [...(torch || machine.gpus.length > 0 ? [] : [BROADEST]), { cuda: BROADEST.cuda }];
  const forMachine = [...guesses, {}].map((guess) => torchWheelFor({ ...machine, ...guess })).find(Boolean);
  // Without a toolkit, `cuda` is only the newest that the driver knows.
  const wheel =
    (cuda && torchWheelFor({ ...machine, cuda })) || (cuda && facts.version('cuda') ? undefined : forMachine);
  if (wheel) return installTorch(wheel, situation);
  return {
    summary:
      cuda && forMachine && gpus.length > 0
        ? `No build of PyTorch for CUDA ${major(cuda)} runs on this GPU and driver. Use CUDA ${major(forMachine.cuda)}, with PyTorch ${forMachine.torch} for CUDA ${forMachine.cuda}.`
        : "Install a CUDA build of PyTorch, with the --index-url that pytorch.org/get-started gives for your toolkit's major version.",
  };
}

export const olderMkl = (last: Version, { setup }: Situation): Remedy => ({
  summary: `Put MKL ${last} back into the conda environment.`,
  effect: 'keepsProduct',
  steps: [run(...condaInstall(setup, [withRange('mkl', { to: last })]))],
});

/** The newest build that suits the toolkit and Python, if it is new enough. */
export function newerTorch(since: Version, situation: Situation): Remedy {
  const { facts, setup } = situation;
  const cuda = facts.version('cuda') ?? facts.version('torchCuda');
  const wanted = `Upgrade to PyTorch ${since} or newer.`;
  // Only pip knows which releases this Python can have.
  if (!cuda && !facts.version('python') && setup.platform !== 'windows' && !setup.conda && !setup.jetson)
    return {
      summary: `${wanted} To compile extensions, nvcc must be of its major CUDA release.`,
      effect: 'altersProduct',
      steps: [run(...pipInstall(setup), '--upgrade', `torch>=${since}`, 'torchvision')],
    };
  const chosen = torchWheelFor({ cuda: cuda ?? BROADEST.cuda, gpus: [], python: facts.version('python') });
  if (!chosen || !atLeast(chosen.torch, since))
    return { summary: `${wanted} That may take a newer Python and CUDA toolkit, or a newer base image.` };
  const remedy = installTorch(chosen, situation);
  return { ...remedy, summary: `${wanted} ${remedy.summary}` };
}

/** Has pip install the present build of torch anew, along with `words`. */
const sameTorch = (words: readonly string[], setup: Setup): { ask: Step[]; argv: string[] } => ({
  ask: Object.entries({
    CUDA_TORCH: 'torch.__version__',
    CUDA_BUILD: "'cu'+torch.version.cuda.replace('.','') if torch.version.cuda else 'cpu'",
  }).map(([variable, value]) => askPython(variable, `import torch; print(${value})`, pythonOf(setup))),
  argv: [
    ...pipInstall(setup),
    ...['--force-reinstall', ...words, 'torch==${env:CUDA_TORCH}'],
    ...['--index-url', `${TORCH_INDEX}/\${env:CUDA_BUILD}`],
  ],
});

/** Installs the build of a package from PyTorch's index that goes with the installed torch. */
export function matchCompanion(name: string, { setup }: Situation): Remedy {
  if (setup.jetson || setup.owners?.torch === 'conda')
    return {
      summary: `Reinstall torch and ${name} together, in one command and from one source, so that their versions match.`,
    };
  const { ask, argv } = sameTorch([name], setup);
  return {
    summary: `Reinstall torch and ${name} together, in torch's present version and from its own index, so that they match.`,
    effect: 'keepsProduct',
    steps: [...ask, run(...argv)],
  };
}

/** Puts back PyTorch's own files. */
export function reinstallTorch(summary: string, { setup }: Situation): Remedy {
  const { ask, argv } = sameTorch(['--no-deps'], setup);
  const byConda = condaInstall(setup, ['--force-reinstall', '--no-deps', '-c', 'pytorch', 'pytorch=${env:CUDA_TORCH}']);
  const steps = [...ask, setup.conda ? byItsOwner(setup, byConda, argv) : run(...argv)];
  return { summary, effect: 'keepsProduct', steps: setup.jetson ? undefined : steps };
}

/** On Linux, torch requires one release of Triton. */
export const tritonOfTorch = ({ setup }: Situation): Remedy => ({
  summary: 'Ask pip for the torch that you have. It then puts back the Triton that this torch requires.',
  effect: 'keepsProduct',
  steps: [run(...pipInstall(setup), 'torch')],
});
