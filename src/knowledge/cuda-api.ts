// Names that toolkits removed or reshaped. docs/compatibility.md names the sources.
import type { Version } from '../model/version.js';
import {
  CUB_FUNCTORS,
  CUFFT_RESULTS,
  CUSPARSE_ALGORITHMS,
  FUNCTOR_BASES,
  RUNTIME_HEADER,
  TO_SYNC,
  type Port,
} from './cuda-ports.js';

export interface Removal {
  /** The first toolkit without it. */
  gone: Version;
  /** How to port the code. */
  port: string;
  /** A name that can stand in its place, word for word. */
  renamed?: string;
  /** The device attribute that holds what a field did. */
  attribute?: string;
  /** Where the port is mechanical. */
  everywhere?: Port;
  /** A call up to the place of a new argument, and that argument. */
  rewrite?: { call: RegExp; append: string };
}

const TEXTURE_OBJECTS =
  'Port the texture references to texture objects (cudaTextureObject_t, cudaCreateTextureObject).';

type Row = [names: RegExp, gone: Version, port: string, everywhere?: Port];

const REMOVED: Row[] = [
  [
    /^(?:nppiGraphcut\w{0,20}|NppiGraphcutState)$/,
    '8.0',
    'Leave the graph cut code out, with #if CUDART_VERSION < 8000.',
  ],
  [/^CUBLAS_DATA_HALF$/, '8.0', 'Write CUDA_R_16F.'],
  [
    /^cudaPointerAttributes::(?:memoryType|isManaged)$/,
    '11.0',
    'Read the field type instead. It is cudaMemoryTypeManaged for managed memory.',
  ],
  [/^__half::x$/, '9.0', 'Convert the value to __half_raw, which has the field x, or use __half_as_ushort.'],
  [/^cudaProfilerInitialize$/, '12.0', 'Delete the call. cudaProfilerStart and cudaProfilerStop need none.'],
  [
    /^cusparse(?:[SDCZ](?:csr(?:mv|mm2?|gemm|geam|sv_\w{1,10}|2csc)|gtsv(?:_nopivot|StridedBatch)?|hyb\w{1,14})|SolveAnalysisInfo_t|HybMat_t)$/,
    '11.0',
    "Port the call to cuSPARSE's generic API (cusparseSpMV, cusparseSpMM, cusparseSpGEMM).",
  ],
  [
    /^(?:texture|textureReference|cuda(?:Bind|Unbind)Texture\w{0,20}|cudaGetTextureReference)$/,
    '12.0',
    TEXTURE_OBJECTS,
  ],
  [
    /^(?:surface|surfaceReference|cudaBindSurfaceToArray)$/,
    '12.0',
    'Port the surface references to surface objects (cudaSurfaceObject_t).',
  ],
  [
    /^CUSPARSE_(?:MV_ALG_DEFAULT|MM_ALG_DEFAULT|C(?:SR|OO)M[VM]_ALG\d?|CSR2CSC_ALG2)$/,
    '12.0',
    'Use the CUSPARSE_SPMV_, CUSPARSE_SPMM_ or CUSPARSE_CSR2CSC_ALG1 constants.',
    CUSPARSE_ALGORITHMS,
  ],
  [
    /^(?:csr(?:s[vm]2|gemm2)Info_t|cusparse(?:Create|Destroy)Csr(?:s[vm]2|gemm2)Info|cusparse[SDCZX](?:csr(?:s[vm]2|gemm2)\w{0,16}|csr2dense|dense2cs[rc]|gthr))$/,
    '12.0',
    "Port the call to cuSPARSE's generic API (cusparseSpSV, cusparseSpSM, cusparseSpGEMM, cusparseSparseToDense).",
  ],
  [/^cudaDeviceProp::deviceOverlap$/, '13.0', 'Test asyncEngineCount > 0 instead.'],
  [
    /^(?:cudaDeviceProp::cooperativeMultiDeviceLaunch|cudaLaunchCooperativeKernelMultiDevice|cudaLaunchParams)$/,
    '13.0',
    'Remove the multi-device launch, or guard it with #if CUDART_VERSION < 13000.',
  ],
  [
    /^CUFFT_(?:INCOMPLETE_PARAMETER_LIST|PARSE_ERROR|LICENSE_ERROR)$/,
    '13.0',
    'Write the old numbers in place of these three results, which cuFFT no longer returns.',
    CUFFT_RESULTS,
  ],
  [
    /^nppGet(?:Stream(?:Context)?|GpuName)$|^nppSetStream$|^nppi[A-Z]\w{2,60}_A?[CP][1-4][A-Z\d]{0,4}R(?:Sfs)?$/,
    '13.0',
    'Fill an NppStreamContext yourself, and call the functions that end in _Ctx.',
  ],
  [/^thrust::(?:unary|binary)_function$/, '13.0', 'Delete the base class. The functor needs none.', FUNCTOR_BASES],
  [/^thrust::identity$/, '13.0', 'Use cuda::std::identity, from <cuda/std/functional>.'],
  [
    /^cub::(?:Min|Max|Sum|Equality)$/,
    '13.0',
    "Use libcu++'s functors: cuda::minimum<>, cuda::maximum<>, cuda::std::plus<> and cuda::std::equal_to<>.",
    CUB_FUNCTORS,
  ],
  [
    /^cub::(?:(?:Enable)?If|Equals|Is(?:Pointer|Volatile)|RemoveQualifiers|TexRefInputIterator)$/,
    '12.8',
    'Use the traits of <cuda/std/type_traits>.',
  ],
  [/^PFN_cu[A-Za-z]{3,60}$/, '13.0', 'Add the version to the name, as cudaTypedefs.h has it: PFN_cuInit_v2000.'],
  [
    /^cub::(?:Inequality|Difference|Division)$/,
    '13.0',
    'Use the functors of <cuda/std/functional>, such as cuda::std::minus<>.',
  ],
  [
    /^cub::(?:(?:Transform|Counting|Constant)Input|DiscardOutput)Iterator$/,
    '13.0',
    "Use Thrust's iterators: thrust::transform_iterator, counting_iterator, constant_iterator or discard_iterator.",
  ],
  [
    /^cub::(?:Lane(?:Id|Mask\w\w)|WarpId|CTA_SYNC\w{0,4}|WARP_(?:SYNC|ALL|ANY|BALLOT)|FpLimits|Int2Type|BFI|IADD3|PRMT|SH[LR]_ADD|AliasTemporaries|KernelConfig)$|^thrust::(?:null_type|not[12]|(?:u|bi)nary_negate)$/,
    '13.0',
    'Use the CUDA intrinsic or the libcu++ function that it wrapped.',
  ],
];

/** The fields of cudaDeviceProp that CUDA 13 removed, and that every toolkit has as attributes. */
const ATTRIBUTES = new Map([
  ['clockRate', 'cudaDevAttrClockRate'],
  ['memoryClockRate', 'cudaDevAttrMemoryClockRate'],
  ['computeMode', 'cudaDevAttrComputeMode'],
  ['maxTexture1DLinear', 'cudaDevAttrMaxTexture1DLinearWidth'],
  ['singleToDoublePrecisionPerfRatio', 'cudaDevAttrSingleToDoublePrecisionPerfRatio'],
  ['kernelExecTimeoutEnabled', 'cudaDevAttrKernelExecTimeout'],
]);

export const attributeFor = (field: string): string | undefined => ATTRIBUTES.get(field);

export function removalOf(name: string): Removal | undefined {
  const thread = /^cudaThread(Synchronize|Exit|[GS]et(?:Limit|CacheConfig))$/.exec(name)?.[1];
  if (thread) {
    const renamed = `cudaDevice${thread === 'Exit' ? 'Reset' : thread}`;
    return { gone: '13.0', port: `Replace ${name} with ${renamed}, which every toolkit has.`, renamed };
  }
  const field = /^cudaDeviceProp::(\w+)$/.exec(name)?.[1] ?? '';
  const attribute = attributeFor(field);
  if (attribute)
    return { gone: '13.0', port: `Read ${field} with cudaDeviceGetAttribute and ${attribute}.`, attribute };
  const row = REMOVED.find(([names]) => names.test(name));
  return row && { gone: row[1], port: row[2], everywhere: row[3] };
}

/** Functions that kept their name and changed their parameters. The pattern also matches the new parameter's type. */
const RESHAPED: [pattern: RegExp, name: string, gone: Version, port: string, rewrite?: Removal['rewrite']][] = [
  [
    /cuCtxCreate|CUctxCreateParams/,
    'cuCtxCreate',
    '13.0',
    'Pass NULL as a new second argument of cuCtxCreate.',
    { call: /\bcuCtxCreate ?\( ?[&\w.>[\]-]{1,80},/, append: 'NULL,' },
  ],
  [
    /cudaMem(?:Advise|PrefetchAsync|Location)\b/,
    'cudaMemAdvise and cudaMemPrefetchAsync',
    '13.0',
    'Pass a cudaMemLocation, {cudaMemLocationTypeDevice, device}, for the device number. cudaMemPrefetchAsync also takes flags, 0.',
  ],
  [
    /\bcuMem(?:Advise|PrefetchAsync)(?:_v2)?\b|CUmemLocation/,
    'cuMemAdvise and cuMemPrefetchAsync',
    '13.0',
    'Pass a CUmemLocation, {CU_MEM_LOCATION_TYPE_DEVICE, device}, for the device. cuMemPrefetchAsync also takes flags, 0.',
  ],
  [
    /(?:cudaG|CUg)raphEdgeData|cu(?:da)?Graph(?:GetEdges|AddDependencies|AddNode|NodeGetDepend)|cu(?:da)?Stream(?:GetCaptureInfo|UpdateCaptureDep)/,
    'the graph functions that take dependencies',
    '13.0',
    'Pass nullptr for the new cudaGraphEdgeData argument.',
  ],
];

export function reshapingIn(text: string): (Removal & { name: string }) | undefined {
  const row = RESHAPED.find(([pattern]) => pattern.test(text));
  return row && { name: row[1], gone: row[2], port: row[3], rewrite: row[4] };
}

/** Ways of writing that no longer compile, by the words of the error that they cause. */
const IDIOMS: [pattern: RegExp, name: string, gone: Version, port: string, everywhere?: Port][] = [
  [
    /not a class or struct name.{1,300}thrust::(?:u|bi)nary_function/,
    'thrust::unary_function and binary_function',
    '13.0',
    'Delete the base class. The functor needs none.',
    FUNCTOR_BASES,
  ],
  [
    /CUB requires a definition of CUB_NS_QUALIFIER/,
    'the wrapping of CUB with CUB_NS_PREFIX alone',
    '11.5',
    'Beside CUB_NS_PREFIX, define CUB_NS_QUALIFIER as the wrapped namespace, such as ::wrapper::cub.',
  ],
  [
    /__CUDACC_VER__ is no longer supported/,
    'the macro __CUDACC_VER__',
    '9.0',
    'Update the library that uses it, usually Eigen or Boost, or use __CUDACC_VER_MAJOR__.',
  ],
  [
    /without '\.sync' is not supported/,
    'the warp functions without _sync on sm_70 and later',
    '10.1',
    'Use __shfl_sync, __ballot_sync, __any_sync and __all_sync, with a mask such as 0xffffffff.',
    TO_SYNC,
  ],
  [
    /overloaded function "tex(?:[123]D|Cubemap)\w{0,12}".{1,200}\(<error-type>/,
    'texture references (texture<...>)',
    '12.0',
    TEXTURE_OBJECTS,
  ],
  [
    /(?:thrust|cuda::std)::(?:\w{1,60}::){0,3}tuple(?:<.{1,600}>|_of_iterator_references.{1,600})['"’] has no member (?:named )?['"‘]get|incomplete type.{1,400}tuple_size<.{1,200}null_type|overloaded function "cv::cudev::\w{1,30}Reduce/,
    "Thrust's old tuple, with its get member and null_type padding",
    '12.4',
    'Write thrust::get<N>(t) for t.get<N>(), and leave thrust::null_type out of tuple types.',
  ],
  [
    /ambiguous overload for .operator[!=<>]=?. \(operand types are .(?:const )?__half. and .(?:double|int)|C2666.{1,20}operator.{1,200}__half/,
    'the comparison of a __half with a plain number in host code',
    '12.2',
    'Cast the number to the type of the other side, as in static_cast<T>(1.0f).',
  ],
];

export function removedIdiomIn(text: string): (Removal & { name: string }) | undefined {
  const row = IDIOMS.find(([pattern]) => pattern.test(text));
  return row && { name: row[1], gone: row[2], port: row[3], everywhere: row[4] };
}

const REMOVED_HEADERS: Row[] = [
  [/^math_functions\.hpp$/, '9.1', 'Include <cuda_runtime.h> instead. An old Eigen has this include, so update Eigen.'],
  [/^device_functions\.hpp$/, '9.1', 'Include <cuda_runtime.h> instead.'],
  [/^sm_1[123]_\w{1,30}\.h$/, '7.5', 'Delete the #include. nvcc declares these functions by itself.'],
  [/^dynlink_\w{1,20}\.h$/, '10.0', "Use nvcuvid.h from NVIDIA's Video Codec SDK."],
  [
    /^thrust\/system\/cuda\/detail\/(?:cub\.h|bulk)/,
    '9.0',
    'Include <cub/cub.cuh>, which CUDA 11 and later have, and write cub:: for thrust::system::cuda::detail::cub_::.',
  ],
  [/^thrust\/system\/cuda\/detail\/cub\//, '11.0', 'Include the same file from <cub/...>.'],
  [
    /^thrust\/system\/cuda\/experimental\/pinned_allocator\.h$/,
    '12.0',
    'Use thrust::mr::stateless_resource_allocator with universal_host_pinned_memory_resource.',
  ],
  [
    /^thrust\/system\/cuda\/detail\/guarded_(?:cuda_runtime_api|driver_types)\.h$/,
    '12.6',
    'Include <cuda_runtime_api.h> instead.',
    RUNTIME_HEADER,
  ],
  [
    /^thrust\/detail\/(?:cstdint|cpp11_required|type_traits\/function_traits)\.h$/,
    '12.8',
    "Use libcu++'s headers, in <cuda/std/...>.",
  ],
  [
    /^cub\/(?:iterator\/(?:(?:constant|counting|transform)_input|discard_output)_iterator|device\/device_spmv|grid\/grid_barrier|host\/mutex|util_compiler)\.cuh$|^thrust\/(?:async\/\w{1,8}|event|future|limits|optional|detail\/(?:minmax|integer_(?:math|traits)|numeric_traits)|system\/cuda\/detail\/par)\.h$/,
    '13.0',
    "Use what CCCL 3 has in its place: Thrust's iterators, and libcu++'s headers in <cuda/std/...>.",
  ],
  [/^nvgraph\.h$/, '11.0', 'Port the code to cuGraph.'],
  [
    /^(?:texture_fetch_functions|surface_functions|cuda_(?:texture|surface)_types)\.h$/,
    '13.0',
    'Delete the #include. cuda_runtime.h declares what is left.',
  ],
];

export function removalOfHeader(header: string): Removal | undefined {
  const row = REMOVED_HEADERS.find(([headers]) => headers.test(header));
  return row && { gone: row[1], port: row[2], everywhere: row[3] };
}
