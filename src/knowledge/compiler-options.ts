// Whose option it is that a C++ compiler or linker refuses.

export type OptionOwner =
  /** Every compiler for this processor has it, and none for another. */
  'x86' | 'arm32' | 'clang' | 'apple' | 'openmp' | 'nvcc';

const OWNERS: readonly [OptionOwner, RegExp][] = [
  [
    'nvcc',
    /^--?(?:gencode|generate-|gpu-arch|X(?:compiler|cudafe|ptxas|fatbin)|(?:compiler|ptxas)-options|ccbin|expt-|extended-lambda|arch=(?:sm_|compute_|native)|rdc=|relocatable-device|forward-unknown|use_fast_math|lineinfo|maxrregcount|default-stream|cudart|d(?:c|link)$)/,
  ],
  ['openmp', /^-fopenmp$/],
  [
    'x86',
    /^-m(?:(?:no-)?(?:s{2,3}e[\d.a]{0,3}|avx2?|mmx|aes|pclmul|fma|f16c|popcnt|bmi2?|lzcnt|cx16|rdrnd|red-zone)|32|64|fpmath=\w{1,10})$|^-m(?:arch|tune)=(?:x86.64|nocona|core|haswell|i[36]86)/,
  ],
  ['arm32', /^-m(?:fpu=|float-abi=|arm$|thumb|fp16-format)|^-march=armv[4-7]/],
  ['apple', /^-(?:arch$|mmacosx|framework$|dynamiclib$|bundle$|fobjc-arc|install_name)/],
  [
    'clang',
    /^-(?:stdlib=|Qunused|fcolor-diag|ferror-limit|flto=thin|Xclang|-target=|W(?:no-)?(?:shorten-64|everything|thread-safety|unused-private|documentation|newline-eof))/,
  ],
];

export const ownerOfOption = (option: string): OptionOwner | undefined =>
  OWNERS.find(([, options]) => options.test(option))?.[0];

/** Options that code cannot do without, or that come from conda or a Python and not from a project's files, by the first gcc that has them. */
const NEEDED_SINCE: readonly [options: RegExp, gcc: number][] = [
  [/^-std=(?:c|gnu)23/, 14],
  [/^-mavx512fp16|^-march=(?:armv9|znver4)/, 12],
  [/^-m(?:amx|avxvnni)|^-fmodules-ts|^-march=x86-64-v/, 11],
  [/^-mavx512bf16|^-fcoroutines$|^-march=armv8.{0,30}\+(?:i8mm|bf16)/, 10],
  [/^-std=(?:c|gnu)2x|^-fchar8_t/, 9],
  [/^-mavx512(?:vnni|vbmi2|bitalg)|^-m(?:gfni|vaes|vpclmul)|^-std=(?:c|gnu)1[78]|^-march=armv8.{0,30}\+dotprod/, 8],
  [/^-fstack-clash|^-ffile-prefix-map/, 8],
  [/^-fconcepts$|^-fno-plt/, 6],
  [/^-mavx512|^-std=(?:c|gnu)11|^-fstack-protector-strong|^-Wdate-time/, 5],
];

export const firstGccWithOption = (option: string): number | undefined =>
  NEEDED_SINCE.find(([options]) => options.test(option))?.[1];

/** Intrinsics that gcc added long after their instructions. */
const INTRINSICS_SINCE: readonly [names: RegExp, gcc: number][] = [
  [/^_mm_(?:load|store)u_si(?:16|32)$|^_mm(?:256|512)?_(?:load|store)u_epi(?:8|16|32|64)$/, 11],
  [/^_mm256_(?:load|store)u2_m128|^_mm(?:256|512)_zext|^vld1q_\w{2,3}_x4$/, 10],
  [/^_mm_(?:load|store)u_si64$|^vld1q_\w{2,3}_x3$/, 9],
  [/^_mm256_setr?_m128|^vld1q_\w{2,3}_x2$/, 8],
  [/^_mm512_reduce_|^_mm256_cvts[sd]_f/, 7],
];

export const firstGccWithIntrinsic = (name: string): number | undefined =>
  INTRINSICS_SINCE.find(([names]) => names.test(name))?.[1];

/** What Apple's linker calls the options of GNU ld. Most others have no counterpart, and can go. */
export const APPLE_LINKER_OPTIONS: ReadonlyMap<string, string> = new Map([
  ['--gc-sections', '-dead_strip'],
  ['-soname', '-install_name'],
  ['--whole-archive', '-all_load'],
  ['--export-dynamic', '-export_dynamic'],
  ['-Map', '-map'],
]);
