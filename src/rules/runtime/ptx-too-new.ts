import { cudaRelease } from '../../knowledge/cuda.js';
import type { Rule } from '../../model/rule.js';
import { atMost } from '../../model/version.js';
import { targetOwnGpu } from '../../remedies/stock/architectures.js';
import { cudaOfDriver, severityOf, updateDriver } from '../../remedies/stock/driver.js';
import { switchToolkit, toolkitName } from '../../remedies/stock/toolkit.js';
import { lineNear } from '../../symptoms/surroundings.js';

export default {
  id: 'runtime/ptx-too-new',
  title: 'The driver cannot compile PTX from a newer toolkit',
  explanation:
    'Where a program has no machine code for the GPU, the driver compiles its PTX. A driver reads only the PTX of ' +
    'toolkits up to its own "CUDA Version", even within one major release.\n\n' +
    'Build machine code for the exact GPU, build with a toolkit that is no newer than the driver, or update the driver.',
  sources: ['https://github.com/NVIDIA/nvbandwidth/issues/40'],
  on: {
    gpuFailed({ reason, implied }, build, message) {
      if (reason !== 'ptxTooNew') return undefined;
      const ceiling = cudaOfDriver(build);
      const cuda = build.facts.version('cuda');
      const newer = cuda !== undefined && !(ceiling && atMost(cuda, ceiling));
      const rebuild = targetOwnGpu(build, 'Rebuild with machine code for this GPU, so that no PTX is needed');
      const driver = updateDriver(
        build.setup,
        newer ? cudaRelease(cuda)?.driver[build.setup.platform ?? 'linux'] : undefined,
      );
      // Only the driver helps a prebuilt program, or one that loads or writes PTX as it runs.
      const { nvcc, cmake, torchExtension } = build.setup;
      const canRebuild =
        (nvcc ?? cmake ?? torchExtension) && !(message && lineNear(message, build, /\.ptx\b|cuLink|cuModule|nvrtc/i));
      return {
        confidence: implied ? 'possible' : 'certain',
        severity: message && severityOf(message, build),
        cause: `The driver had to compile the program's PTX, which comes from ${newer ? toolkitName(build) : 'a toolkit newer than the driver'}.${ceiling ? ` The driver reads PTX only up to CUDA ${ceiling}.` : newer ? ' The driver is older than that.' : ''}`,
        fixes: [
          ...(canRebuild || build.setup.jetson ? [rebuild, driver] : [driver, rebuild]),
          ceiling
            ? switchToolkit(build, { to: ceiling })
            : { summary: 'Rebuild with an older toolkit: at most the "CUDA Version" that nvidia-smi shows.' },
        ],
        wontHelp: 'A clean rebuild with the same toolkit and architectures gives the same PTX.',
      };
    },
  },
} satisfies Rule;
