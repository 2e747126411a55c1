// The CUDA runtime and driver, NVML, Docker and PyTorch, when a program starts.
import type { Wording } from '../../model/symptom.js';
import type { GpuFailure } from '../../model/symptoms/faults.js';
import type { Version } from '../../model/version.js';

/** Source code that names the error, a pointer to its documentation, or AMD's runtime, which has the same words. */
const ONLY_NAMED = /(?:case |[=!]= ?)(?:cudaError|CU)|return "|^Search for|\b(?:HIP|hip|ROCm)/;

/** The driver API's 11040 is 11.4. */
function driversCudaIn(text: string): Version | undefined {
  const number = Number(/\(found version (\d{4,5})\)/.exec(text)?.[1]);
  return number ? `${Math.floor(number / 1000)}.${Math.floor((number % 1000) / 10)}` : undefined;
}

const failure = (reason: GpuFailure['reason'], signs: readonly string[], implied?: true): Wording => ({
  signs,
  read: ({ text }) =>
    ONLY_NAMED.test(text)
      ? undefined
      : { kind: 'gpuFailed', reason, implied, has: driversCudaIn(text), needs: /cuda>=(\d\d\.\d)/.exec(text)?.[1] },
});

export const CUDA_RUNTIME: readonly Wording[] = [
  failure('noDevice', [
    'o CUDA-capable device',
    'cudaGetDeviceCount returned 100',
    'cudaGetDeviceCount returned 38',
    'cudaErrorNoDevice',
    'CUDA_ERROR_NO_DEVICE',
    'No CUDA GPUs are available',
  ]),
  failure('noDriver', [
    'Found no NVIDIA driver',
    'communicate with the NVIDIA driver',
    'nvml error: driver not loaded',
    'NVIDIA Driver was not detected',
    'CUDA driver initialization failed',
  ]),
  failure('stubLoaded', ['CUDA driver is a stub library', 'CUDA_ERROR_STUB_LIBRARY', 'cudaErrorStubLibrary']),
  failure('noContainerRuntime', [
    'could not select device driver',
    'nknown runtime specified nvidia',
    'invalid runtime name: nvidia',
  ]),
  failure('fabricNotReady', ['system not yet initialized'], true),
  failure('uvmBroken', ['CUDA unknown error - this may be due', 'cuInit: CUDA_ERROR_UNKNOWN'], true),
  failure('deviceLost', ['initialize NVML: Unknown Error'], true),
  failure('moduleNotBuilt', ['Module nvidia not found'], true),
  failure('moduleMismatch', [
    'river/library version mismatch',
    'does not match DSO version',
    'NVRM: API mismatch',
    'RM has detected an NVML/RM version mismatch',
  ]),
  // A container's own libcuda gives these too.
  failure(
    'moduleMismatch',
    [
      'unsupported display driver / cuda driver',
      'CUDA_ERROR_SYSTEM_DRIVER_MISMATCH',
      'cudaErrorSystemDriverMismatch',
      'COMPAT_NOT_SUPPORTED_ON_DEVICE',
      'cudaErrorCompatNotSupportedOnDevice',
      'forward compatibility was attempted',
    ],
    true,
  ),
  failure('driverTooOld', [
    'driver on your system is too old',
    'unsatisfied condition: cuda>=',
    'requires a newer CUDA driver',
    'cudaErrorCallRequiresNewerDriver',
    'not supported in the installed CUDA driver',
  ]),
  // The runtime says these when it finds no driver at all.
  failure(
    'driverTooOld',
    [
      'driver version is insufficient',
      'cudaErrorInsufficientDriver',
      'NVIDIA Insufficient driver',
      'nsufficient CUDA driver',
      'nsufficient NVIDIA driver',
      'cudaGetDeviceCount returned 35',
      'cudaSuccess (35 vs. 0)',
      'CUDA_ERROR_INSUFFICIENT_DRIVER',
    ],
    true,
  ),
  failure('encoderTooNew', ['required nvenc API version']),
  failure('noCodeForGpu', [
    'o kernel image is',
    'o kernel image available',
    'cudaErrorNoKernelImageForDevice',
    'CUDA_ERROR_NO_BINARY_FOR_GPU',
    'has no device code compatible with',
    'no binary for GPU',
    'is not compatible with the current PyTorch',
    'no longer supports this GPU',
  ]),
  // A program without code for the GPU registers none of its kernels, variables and textures.
  failure(
    'noCodeForGpu',
    [
      'invalid device function',
      'cudaErrorInvalidDeviceFunction',
      'invalid texture reference',
      'invalid device symbol',
      'device kernel image is invalid',
      'named symbol not found',
      '_STATUS_ARCH_MISMATCH',
    ],
    true,
  ),
  failure('ptxTooNew', [
    'compiled with an unsupported toolchain',
    'cudaErrorUnsupportedPtxVersion',
    'CUDA_ERROR_UNSUPPORTED_PTX_VERSION',
  ]),
  failure('ptxTooNew', ['a PTX JIT compilation failed'], true),
  {
    signs: ['ptxas application ptx input'],
    read: ({ text }) =>
      text.includes('Unsupported .version') ? { kind: 'gpuFailed', reason: 'ptxTooNew' } : undefined,
  },
];
