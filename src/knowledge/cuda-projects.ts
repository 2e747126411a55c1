// Facts about widely used CUDA projects, read from their build scripts and issue trackers.
import { majorMinor, type Version } from '../model/version.js';

/** A PyTorch extension on PyPI. */
export interface TorchExtension {
  name: string;
  /** Its compiled modules, and its package where that differs from its name. */
  modules?: RegExp;
  /** What its setup.py imports, besides torch and setuptools. */
  imports?: readonly string[];
  /** Without this variable set to TRUE, its setup.py downloads a wheel and compiles nothing. */
  forceBuild?: string;
  /** Its wheels name the one torch that they were built for. */
  pinsTorch?: true;
}

const TORCH_EXTENSIONS: readonly TorchExtension[] = [
  {
    name: 'flash-attn',
    modules: /^flash_attn(?:_2)?_cuda$/,
    imports: ['packaging', 'psutil', 'ninja'],
    forceBuild: 'FLASH_ATTENTION_FORCE_BUILD',
  },
  { name: 'mamba-ssm', modules: /^selective_scan_cuda$/, imports: ['packaging'], forceBuild: 'MAMBA_FORCE_BUILD' },
  {
    name: 'causal-conv1d',
    modules: /^causal_conv1d_cuda$/,
    imports: ['packaging'],
    forceBuild: 'CAUSAL_CONV1D_FORCE_BUILD',
  },
  { name: 'transformer-engine-torch', modules: /^transformer_engine_torch$/, forceBuild: 'NVTE_PYTORCH_FORCE_BUILD' },
  { name: 'exllamav2', modules: /^exllamav2_ext$/ },
  { name: 'auto-gptq', modules: /^autogptq_cuda(?:_\d{2,3})?$/ },
  { name: 'vllm', pinsTorch: true },
  { name: 'xformers', pinsTorch: true },
  ...['scatter', 'sparse', 'cluster', 'spline-conv'].map((part) => ({ name: `torch-${part}` })),
];

/** By the name of its package, or of a compiled module. */
export const torchExtension = (name = ''): TorchExtension | undefined =>
  TORCH_EXTENSIONS.find((one) => one.name === name.replaceAll('_', '-') || one.modules?.test(name));

/** A project's own variable for the GPU architectures. */
export interface ArchitectureVariable {
  /** Stands before each number. */
  prefix?: string;
  /** What serves most GPUs in use. */
  usual: readonly string[];
}

export const ARCHITECTURE_VARIABLES: Readonly<Record<string, ArchitectureVariable | undefined>> = {
  TCNN_CUDA_ARCHITECTURES: { usual: ['75', '86'] },
  CUDA_DOCKER_ARCH: { prefix: 'compute_', usual: ['75'] },
  // candle leaves out its bfloat16 kernels below this.
  CUDA_COMPUTE_CAP: { usual: ['80'] },
};

/** The first release that builds with each toolkit that broke the project. */
const PORTS: readonly { files: RegExp; releases: Readonly<Record<Version, string | undefined>>; also?: string }[] = [
  {
    files:
      /opencv2[\\/]cudev|modules[\\/](?:cuda[a-z]{3,12}|cudev|dnn[\\/].{1,60}cuda4dnn)[\\/]|opencv.{0,60}modules[\\/]core[\\/]/,
    releases: { '12.0': 'OpenCV 4.7.0', '12.2': 'OpenCV 4.9.0', '12.4': 'OpenCV 4.10.0', '13.0': 'OpenCV 4.13.0' },
    also: 'opencv_contrib',
  },
];

/** `OpenCV 4.10.0 or newer, with ...`, for an error in `file` that this toolkit brought. */
export function portedRelease(file: string, cuda: Version): string | undefined {
  const { releases, also } = PORTS.find(({ files }) => files.test(file)) ?? {};
  const release = releases?.[majorMinor(cuda)];
  return release && `${release} or newer${also ? `, with ${also} of the same version` : ''}`;
}

/** The option that leaves out the part of a project that holds `file`, where the rest builds without it. */
export function optionalPart(file: string): string | undefined {
  const module = /modules[\\/](cuda(?:codec|optflow|bgsegm|stereo|features2d|objdetect))[\\/]/.exec(file)?.[1];
  return module && `BUILD_opencv_${module}`;
}

/** The last update of each release that has had one, as NVIDIA tags its images. */
export const LAST_IMAGES: readonly Version[] = [
  ...['11.0.3', '11.1.1', '11.2.2', '11.3.1', '11.4.3', '11.5.2', '11.6.2', '11.7.1'],
  ...['12.0.1', '12.1.1', '12.2.2', '12.3.2', '12.4.1', '12.5.1', '12.6.3', '12.8.1', '12.9.1'],
];
