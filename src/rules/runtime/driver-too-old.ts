import { cudaRelease, minimumDriver } from '../../knowledge/cuda.js';
import { cudaThatAdded } from '../../knowledge/cuda-additions.js';
import type { Rule, Verdict } from '../../model/rule.js';
import type { Situation } from '../../model/situation.js';
import type { GpuFailure } from '../../model/symptoms/faults.js';
import { atLeast, major, majorMinor } from '../../model/version.js';
import { cudaOfDriver, passGpuToContainer, severityOf, updateDriver } from '../../remedies/stock/driver.js';
import { installTorchFor } from '../../remedies/stock/torch.js';

export function tooOld(
  symptom: Pick<GpuFailure, 'has' | 'needs' | 'implied'>,
  build: Situation,
  ofTorch = false,
): Verdict {
  const { facts, setup } = build;
  const has = symptom.has ?? cudaOfDriver(build);
  const shown = facts.version('torchCuda') ?? facts.version('cuda');
  const needs =
    symptom.needs ??
    (shown && (!has || !atLeast(has, major(shown) < 11 ? majorMinor(shown) : String(major(shown))))
      ? majorMinor(shown)
      : undefined);
  const mayBeAbsent = symptom.implied && !has;
  const lowest = needs && !symptom.needs ? minimumDriver(needs, setup.platform ?? 'linux') : undefined;
  const older = has ? `CUDA ${has} or older` : 'an older CUDA: at most the "CUDA Version" that nvidia-smi shows';
  const driver = cudaRelease(has)?.driver[setup.platform ?? 'linux'];
  const otherTorch = ofTorch && driver ? installTorchFor(undefined, build, { driver }) : undefined;
  const otherBuild = otherTorch?.steps
    ? otherTorch
    : { summary: `Keep the driver, and use a build of the program (the PyTorch wheel, the image) for ${older}.` };
  const update = updateDriver(setup, lowest);
  // A wheel needs no root and no restart, and on a shared machine the driver is not the person's to change.
  const fixes =
    otherTorch?.steps || setup.cluster || setup.hostedNotebook ? [otherBuild, update] : [update, otherBuild];
  return {
    confidence: mayBeAbsent ? 'likely' : 'certain',
    cause: `The program was built for ${needs ? `CUDA ${needs}` : 'a newer CUDA'}, but the NVIDIA driver ${has ? `supports only CUDA ${has}` : 'is too old for it'}${mayBeAbsent ? ', or is not visible at all' : ''}.`,
    fixes: !mayBeAbsent ? fixes : setup.container ? [passGpuToContainer, ...fixes] : [...fixes, passGpuToContainer],
  };
}

export default {
  id: 'runtime/driver-too-old',
  title: "The driver is older than the program's CUDA",
  explanation:
    'A program built with one major CUDA release needs a driver from that release or a later one: 450 for CUDA 11, ' +
    '525 for 12 and 580 for 13. Update the driver, or use a build of the program for the CUDA that nvidia-smi shows.\n\n' +
    '"Driver version is insufficient" is also what the runtime says when it finds no driver at all, as in a container ' +
    'that was started without the GPU.',
  sources: ['https://github.com/lllyasviel/Fooocus/issues/1313', 'https://github.com/NVIDIA/nvidia-docker/issues/400'],
  supersedes: ['link/cuda-symbol-undefined'],
  on: {
    missing({ artifact: { kind, name } }, build, message) {
      const needs = kind === 'symbol' && /^cu[A-Z]/.test(name) ? cudaThatAdded(name) : undefined;
      // A linker sees the toolkit's stub. Nearly every driver has the earlier functions, so there libcuda is not linked.
      const isAtLoad =
        message &&
        message.printer !== 'linker' &&
        /undefined symbol: /.test(message.text) &&
        !/\bl?ld\b/.test(message.text);
      if (!needs || !isAtLoad || !atLeast(needs, '12.1')) return undefined;
      return {
        confidence: 'likely',
        cause: `${name} came with the driver for CUDA ${needs}, and the installed NVIDIA driver is older.`,
        fixes: [
          updateDriver(build.setup, cudaRelease(needs)?.driver.linux),
          { summary: 'Keep the driver, and install an earlier release of the package.' },
        ],
      };
    },
    gpuFailed(symptom, build, message) {
      const severity = message && severityOf(message, build);
      // Only PyTorch states the driver's version.
      if (symptom.reason === 'driverTooOld') return { ...tooOld(symptom, build, symptom.has !== undefined), severity };
      if (symptom.reason !== 'encoderTooNew') return undefined;
      return {
        confidence: 'likely',
        severity,
        cause: 'The program was built with newer video encoder (NVENC) headers than the driver supports.',
        fixes: [
          updateDriver(build.setup, undefined),
          { summary: 'Keep the driver, and build with the nv-codec-headers of the version that the message found.' },
        ],
      };
    },
  },
} satisfies Rule;
