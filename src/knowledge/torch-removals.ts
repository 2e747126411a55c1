// Names that PyTorch has added or removed, and what took their place.
import type { Version } from '../model/version.js';

export interface TorchRemoval {
  /** The last release that had it, where known. */
  last?: Version;
  /** A name that can stand in its place as it is. */
  rename?: string;
  /** Declares the replacement. */
  header?: string;
  /** In words, where a rename is not enough. */
  instead?: string;
}

export const CUDA_CONTEXT = 'ATen/cuda/CUDAContext.h';

const REMOVALS: readonly [RegExp, TorchRemoval][] = [
  [/^AT_CHECK$/, { last: '1.4', rename: 'TORCH_CHECK' }],
  [/^THCudaCheck$/, { last: '1.10', rename: 'C10_CUDA_CHECK', header: 'c10/cuda/CUDAException.h' }],
  [/^THArgCheck$|^THError$|^THAssert/, { last: '1.10', instead: 'TORCH_CHECK' }],
  [/^THCCeilDiv$/, { last: '1.10', rename: 'at::ceil_div', header: 'ATen/ceil_div.h' }],
  [/^THCState_getCurrentStream$/, { instead: 'at::cuda::getCurrentCUDAStream()', header: CUDA_CONTEXT }],
  [
    /^THCuda(?:Malloc|Free)$/,
    {
      last: '1.10',
      instead: 'c10::cuda::CUDACachingAllocator::raw_alloc and raw_delete',
      header: 'c10/cuda/CUDACachingAllocator.h',
    },
  ],
  [
    /^THCState$/,
    { last: '1.10', instead: `nothing: delete the variable, since the functions of ${CUDA_CONTEXT} need no state` },
  ],
  [/^c10::guts::to_string$/, { rename: 'std::to_string' }],
  [/^torch::jit::RegisterOperators$/, { rename: 'torch::RegisterOperators' }],
  [/^at::Context::getCurrentCUDAStream$/, { instead: 'at::cuda::getCurrentCUDAStream()', header: CUDA_CONTEXT }],
  [/^THC(?:uda)?Blas_/, { instead: "at::cuda::blas, or the tensor's own addmm_" }],
  [/^TH(?:Float|Double)Blas_/, { instead: "the tensor's own addmv_ (for gemv) or addmm_ (for gemm)" }],
  [/^TH(?:Cuda)?(?:Float|Double|Int|Long|Byte)?Tensor/, { instead: 'at::Tensor and its methods' }],
];

export const removalOf = (name: string): TorchRemoval | undefined => REMOVALS.find(([names]) => names.test(name))?.[1];

/** Names that need an #include which older headers brought in. */
const DECLARED_IN: readonly [RegExp, string][] = [
  [/::cuda::(?:get(?:Current|Default)CUDA|get(?:Current)?DeviceProperties)/, CUDA_CONTEXT],
  [/::cuda::(?:Optional)?CUDA(?:Stream)?Guard$/, 'c10/cuda/CUDAGuard.h'],
  [/::cuda::CUDACachingAllocator/, 'c10/cuda/CUDACachingAllocator.h'],
  [/^at::(?:acc_type|AccumulateType)$/, 'ATen/AccumulateType.h'],
  [/^at::cuda::(?:ATenCeilDiv|CUDA_tensor_apply\d)$/, 'ATen/cuda/CUDAApplyUtils.cuh'],
  [/^gpuAtomicAdd$/, 'THC/THCAtomics.cuh'],
];

export const torchHeaderOf = (name: string): string | undefined => DECLARED_IN.find(([names]) => names.test(name))?.[1];

/** What else an extension that includes THC/THC.h mostly uses of it, and what stands in its place word for word. */
export const THC_PORT: readonly (readonly [find: string, replace: string])[] = [
  ['THC/THC.h', CUDA_CONTEXT],
  ['extern THCState', '// extern THCState'],
  ['THCState *state =', '// THCState *state ='],
  ['THCState_getCurrentStream(state)', 'at::cuda::getCurrentCUDAStream()'],
  ['at::globalContext().getCurrentCUDAStream()', 'at::cuda::getCurrentCUDAStream()'],
  ['THCudaCheck(', 'C10_CUDA_CHECK('],
  ['THCCeilDiv(', 'at::ceil_div('],
  ['THCudaMalloc(state,', 'c10::cuda::CUDACachingAllocator::raw_alloc('],
  ['THCudaFree(state,', 'c10::cuda::CUDACachingAllocator::raw_delete('],
];

export const THC_PORT_HEADERS = ['ATen/ceil_div.h', 'c10/cuda/CUDACachingAllocator.h'];

/** Headers under another name, in the releases that lack these. */
export const MOVED_HEADERS: ReadonlyMap<string, string> = new Map([
  ['ATen/cuda/CUDAGeneratorImpl.h', 'ATen/CUDAGeneratorImpl.h'],
  ['ATen/CUDAGeneratorImpl.h', 'ATen/cuda/CUDAGeneratorImpl.h'],
  ['ATen/cuda/Atomic.cuh', 'THC/THCAtomics.cuh'],
  ['THC/THCIntegerDivider.cuh', 'ATen/cuda/detail/IntegerDivider.cuh'],
]);

/** Headers, names in C++, and modules and attributes in Python, by a release from which on PyTorch has them. */
const ADDITIONS: readonly [RegExp, Version][] = [
  [/^torch\/extension\.h$/, '1.0'],
  [/^TORCH_CHECK$/, '1.2'],
  [/^torch\/library\.h$|^torch\.cuda\.amp$/, '1.6'],
  [/^ATen\/native\/cuda\/KernelUtils\.cuh$/, '1.7'],
  [/^C10_CUDA_KERNEL_LAUNCH_CHECK$|\/CUDAGraphsUtils\.cuh$|^torch\.fx$/, '1.8'],
  [/^torch\.inference_mode$/, '1.9'],
  [/^ATen\/(?:ops\/|ceil_div\.h)/, '1.11'],
  [/^torch\.(?:compile|_dynamo|_inductor|nn\.functional\.scaled_dot_product_attention)$/, '2.0'],
  [/::(?:mutable|const)_data_ptr$/, '2.1'],
  [/[Ff]loat8_e(?:4m3fn|5m2)(?:\.h)?$|^torch\.compiler$/, '2.1'],
  [/[Ff]loat8_e\dm\dfnuz|^torch\.(?:distributed\.device_mesh|utils\._pytree\.register_pytree_node)$/, '2.2'],
  [/^torch\.(?:uint(?:16|32|64)|xpu|get_default_device|amp\.GradScaler|nn\.attention)$/, '2.3'],
  [/^torch\.(?:library\.(?:custom_op|register_fake)|nn\.RMSNorm|amp\.custom_[fb]wd)$/, '2.4'],
  [/^torch\.nn\.attention\.flex_attention$/, '2.5'],
  [/^torch\.accelerator$/, '2.6'],
  [/[Ff]loat8_e8m0fnu/, '2.7'],
  [/[Ff]loat4_e2m1fn_x2/, '2.8'],
  [/^torch\/(?:csrc\/stable|headeronly)\//, '2.10'],
];

export const firstTorchWith = (name: string): Version | undefined => ADDITIONS.find(([names]) => names.test(name))?.[1];

/** Extensions that need more than a mechanical port, and a fork that has it. */
export const PORTED_FORKS: readonly { files: RegExp; name: string; url: string }[] = [
  { files: /dcn_v2\w{0,30}\.c(?:pp|u)$/, name: 'DCNv2', url: 'https://github.com/lucasjinreal/DCNv2_latest' },
];
