import { architecture } from '../../knowledge/architectures.js';
import type { Message } from '../../model/message.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule } from '../../model/rule.js';
import { ifPythonPrints } from '../../remedies/ask-python.js';
import { pythonOf } from '../../remedies/package-managers/pip.js';
import { describeArchitecture, knownGpus, targetOwnGpu } from '../../remedies/stock/architectures.js';
import { severityOf } from '../../remedies/stock/driver.js';
import { installTorchFor } from '../../remedies/stock/torch.js';
import { inLogs, lineNear } from '../../symptoms/surroundings.js';

const TORCH_HINT = 'TORCH_USE_CUDA_DSA';

function otherBuild(gpu: string | undefined, torch: boolean): Remedy {
  const known = gpu === undefined ? undefined : architecture(gpu);
  const what = torch ? 'a PyTorch wheel' : 'a prebuilt package';
  const which = known?.last
    ? `one for CUDA ${known.last === '12.9' && torch ? '12.6' : known.last} or older`
    : known
      ? `one for CUDA ${known.first} or newer`
      : 'RTX 50 needs one for CUDA 12.8 or newer, and GTX 10 one for 12.6 or older';
  return { summary: `Install ${what} that is built for your GPU: ${which}.` };
}

/** Where nothing shows the GPU, the commands ask PyTorch whether it is newer or older than most wheels. */
function wheelForOwnGpu(build: Build): Remedy {
  const cases = [
    ['range(10,99)', '12.0'],
    ['(5,6)', '6.1'],
  ] as const;
  const steps = cases.flatMap(([majors, gpu]) => {
    const [installing] = installTorchFor(undefined, build, { gpus: [gpu] }).steps ?? [];
    const code = `import torch; print(torch.cuda.get_device_capability()[0] in ${majors})`;
    return installing?.kind === 'run' ? ifPythonPrints('True', code, installing.argv, pythonOf(build.setup)) : [];
  });
  const { summary } = otherBuild(undefined, true);
  return steps.length > 0
    ? { summary: `${summary} The commands do so for those two kinds.`, effect: 'altersProduct', steps }
    : { summary };
}

function rebuild(build: Build, torch: boolean): Remedy {
  const setup = { ...build.setup, torchExtension: torch || build.setup.torchExtension };
  return targetOwnGpu(
    { ...build, setup },
    `If you compiled ${torch ? 'an extension' : 'it'}, rebuild it from clean for this GPU`,
  );
}

/** Packages that people install as wheels, and whose errors name the folder in which their makers built them. */
const PREBUILT = /bitsandbytes|onnxruntime|xformers|ctranslate2|[\\/]actions-runner[\\/]|[A-Z]:.a.\w/;

const isOwnBuild = (message: Message, build: Build): boolean =>
  build.setup.torchExtension === true ||
  lineNear(message, build, /^(?:Building|Compiling) .{0,80}(?:arch|extension)/i) !== undefined;

export default {
  id: 'runtime/no-kernel-image',
  title: 'The program holds no code for this GPU',
  explanation:
    'A CUDA binary holds machine code for the architectures it was built for, and perhaps PTX that a later GPU can ' +
    'compile. None of it fits this GPU, which may be newer or older than the list.\n\n' +
    "Rebuild with the GPU's architecture in the list, or install a package that was built for it.",
  sources: [
    'https://github.com/Phyronnaz/HashDAG/issues/2',
    'https://github.com/Comfy-Org/ComfyUI/pull/16438',
    'https://github.com/pytorch/pytorch/issues/31285',
  ],
  on: inLogs({
    gpuFailed({ reason, implied }, build, message) {
      if (reason !== 'noCodeForGpu') return undefined;
      const { text } = message;
      const ofTorch = text.includes('PyTorch');
      const torch = ofTorch || build.linesWith(TORCH_HINT).length > 0 || /^(?:RuntimeError|torch\.)/.test(text);
      const [gpu] = knownGpus(build);
      const wheel = !torch ? undefined : gpu ? installTorchFor(undefined, build) : wheelForOwnGpu(build);
      const fixes = [rebuild(build, torch), wheel?.steps ? wheel : otherBuild(gpu, torch)];
      return {
        confidence: implied ? 'possible' : ofTorch ? 'likely' : 'certain',
        severity: severityOf(message, build),
        cause: `${ofTorch ? 'This PyTorch' : 'The program, or a library that it uses,'} was not built for this GPU's architecture${gpu ? `, ${describeArchitecture(gpu)}` : ''}.`,
        fixes: ofTorch || (torch ? !isOwnBuild(message, build) : PREBUILT.test(text)) ? fixes.toReversed() : fixes,
        wontHelp: torch
          ? 'Reinstalling the same wheel changes nothing, and CUDA_LAUNCH_BLOCKING and TORCH_USE_CUDA_DSA only help to debug.'
          : undefined,
      };
    },
  }),
  clues: [TORCH_HINT],
} satisfies Rule;
