// CUDA code, or an option of nvcc, was given to the plain C++ compiler.
import { ownerOfOption } from '../../../knowledge/compiler-options.js';
import type { Message } from '../../../model/message.js';
import type { Build, Verdict } from '../../../model/rule.js';
import { baseName } from '../../../model/words.js';
import { withDetails } from '../../../symptoms/surroundings.js';

export const NOT_THROUGH_NVCC_SIGNS: readonly string[] = [
  '__CUDACC__',
  "debug output level 'encode",
  "'threadIdx'",
  "'blockIdx'",
  "'blockDim'",
  "'gridDim'",
  "'__syncthreads'",
  "'__global__'",
  "'__device__'",
  "primary-expression before '<'",
  'C2059',
  '.cu: file ',
  '.cu: linker input',
  'source file type',
  'LNK1107',
  'language cu not',
  'unimplemented for this system',
  'STATIC_ASSERTION_FAILURE',
];

const AS_OBJECT =
  /([^\s:'"]{1,200}\.cu)(?:: (?:file (?:format )?not recognized|linker input file unused)| ?: fatal error LNK1107|', object file assumed)/;

/** gcc and cl hand a file whose ending they do not know to the linker. */
export function takenForObject({ text, severity }: Message, { failed }: Build): Verdict | undefined {
  const file = AS_OBJECT.exec(text)?.[1];
  if (file === undefined) return undefined;
  const compiler = /LNK1107|object file assumed/.test(text) ? 'cl' : 'g++';
  return {
    confidence: 'likely',
    subject: 'not through nvcc',
    severity: severity === 'warning' && !failed ? 'warning' : 'error',
    cause: `${compiler} does not compile .cu files. It took ${baseName(file)} for an object file, meant for the linker.`,
    fixes: [
      { summary: `Compile ${baseName(file)} with nvcc in place of ${compiler}.` },
      {
        summary: `If it holds no CUDA code, rename it to .cpp, or put ${compiler === 'cl' ? '/Tp' : '"-x c++"'} before it.`,
      },
    ],
  };
}

const WITH_NVCC =
  'Compile the file with nvcc: name it .cu, pass "-x cu", or set its LANGUAGE property to CUDA in CMake. Keep kernels out of headers that .cpp files include.';

const misdirected = (option: string): Verdict => ({
  confidence: 'likely',
  subject: 'not through nvcc',
  cause: `An nvcc option reached the plain C++ compiler, which does not know ${option}.`,
  fixes: [
    { summary: WITH_NVCC },
    {
      summary: `If the file is plain C++, give ${option} to CUDA sources only: $<$<COMPILE_LANGUAGE:CUDA>:...> in CMake.`,
    },
  ],
});

export const optionOfNvcc = (option: string): Verdict | undefined =>
  ownerOfOption(option) === 'nvcc' ? misdirected(option) : undefined;

const BUILT_IN =
  /'(threadIdx|blockIdx|blockDim|gridDim|__syncthreads|__global__|__device__)'(?: was not declared| does not name|: undeclared|: identifier not found)|undeclared identifier '(threadIdx|blockIdx|blockDim)'/;

function cudaSyntaxIn(message: Message): string | undefined {
  const { text } = message;
  if (/unimplemented for this system|thrust::detail::STATIC_ASSERTION_FAILURE/.test(text))
    return "Thrust's device algorithms";
  if (/#error.{0,200}__CUDACC__/.test(text)) return '__CUDACC__';
  if (/expected primary-expression before '<'|C2059.{1,40}['"“]<['"”]/.test(text))
    return withDetails(message).includes('<<<') ? '<<<...>>>' : undefined;
  return BUILT_IN.exec(text)?.slice(1).find(Boolean);
}

export function notThroughNvcc(message: Message, { commands }: Build): Verdict | undefined {
  if (message.severity !== 'error' || !['gcc', 'msvc', 'linker', 'unknown'].includes(message.printer)) return undefined;
  // gcc reads -gencode as its own -g.
  if (message.text.includes("debug output level 'encode")) return misdirected('-gencode');
  if (message.text.includes('language cu not')) return misdirected('-x cu');
  const syntax = cudaSyntaxIn(message);
  if (syntax === undefined) return undefined;
  // -x cu applies to every input, object files too.
  const typed = commands.at(-1);
  const onlySources =
    typed?.program === 'nvcc' && !typed.words.some(({ value }) => /\.(?:o|obj|a|lib|so)$/.test(value));
  return {
    confidence: 'likely',
    subject: 'not through nvcc',
    cause: `CUDA code reached the plain C++ compiler, which does not know ${syntax}.`,
    fixes: [
      {
        summary: WITH_NVCC,
        effect: 'keepsProduct',
        steps: onlySources ? [{ kind: 'flags', for: 'nvcc', flags: ['-x', 'cu'] }] : undefined,
      },
      {
        summary:
          'If the project expects a wrapper as its C++ compiler, as Kokkos does with nvcc_wrapper, set CMAKE_CXX_COMPILER to that.',
      },
    ],
  };
}
