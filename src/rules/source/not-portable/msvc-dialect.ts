// Code that gcc and clang accept, and that MSVC, or nvcc in front of it, refuses.
import type { Remedy } from '../../../model/remedy.js';
import type { Confidence } from '../../../model/report.js';
import { flagForCl } from '../../../remedies/stock/host-compiler.js';

interface Difference {
  shape: RegExp;
  confidence: Confidence;
  /** Follows the file's name. */
  fault: string;
  fix: string;
  /** An option of cl that makes it accept the code. */
  flag?: string;
}

const DIFFERENCES: readonly Difference[] = [
  {
    shape: /C1021.{1,80}warning/,
    confidence: 'likely',
    fault: 'uses #warning, which gcc has and this MSVC does not',
    fix: 'Port that line: write #pragma message("...") instead, or delete it.',
  },
  {
    shape: /C2121|"#" not expected here/,
    confidence: 'likely',
    fault: "has a directive such as #if inside a macro's arguments, which gcc allows and MSVC does not",
    fix: 'Port that code: move the #if and #endif outside the macro call, and repeat the call in each branch.',
  },
  {
    shape: /C3016/,
    confidence: 'likely',
    fault: 'has an OpenMP loop with an unsigned index, and MSVC keeps to OpenMP 2.0 by default',
    fix: 'Compile with /openmp:llvm (Visual Studio 2019 16.10 or newer), or port the loop to a signed index such as int64_t.',
    flag: '/openmp:llvm',
  },
  {
    shape: /C7660.{1,120}openmp:llvm/,
    confidence: 'likely',
    fault: 'uses OpenMP beyond 2.0, to which MSVC keeps by default',
    fix: 'Compile with /openmp:llvm.',
    flag: '/openmp:llvm',
  },
  {
    shape: /C7660.{1,120}openmp:experimental/,
    confidence: 'likely',
    fault: 'uses OpenMP beyond 2.0, to which MSVC keeps by default',
    fix: 'Compile with /openmp:experimental.',
    flag: '/openmp:experimental',
  },
  {
    shape: /C4576/,
    confidence: 'likely',
    fault: "uses C's compound literal, (Type){...}, which gcc allows in C++ and MSVC does not",
    fix: 'Port that line: write Type{...} without the brackets.',
  },
  {
    shape: /C2026/,
    confidence: 'likely',
    fault: "has a string literal longer than MSVC's limit of about 16,000 characters",
    fix: 'Port that code: split the literal into several adjacent ones.',
  },
  {
    shape: /asm operand type size\(4\).{1,80}constraint 'l'/,
    confidence: 'possible',
    fault: 'gives inline PTX a 32-bit value where it needs 64 bits. long has 64 bits on Linux, but 32 on Windows',
    fix: 'Replace long with int64_t or uint64_t there.',
  },
  {
    shape: /C2(?:664|440).{1,600}std::filesystem::path.{1,200}std::(?:basic_)?string/,
    confidence: 'possible',
    fault:
      'uses a std::filesystem::path as a std::string. That works on Linux, but a Windows path holds wide characters',
    fix: 'Port that line: call .string() on the path.',
  },
  {
    shape: /C2036.{1,4}'(?:const )?void \*'/,
    confidence: 'likely',
    fault: 'does arithmetic on a void pointer, which gcc allows and MSVC does not',
    fix: 'Port that line: cast the pointer to char * before adding to it.',
  },
  {
    shape: /C2466|C2229|C2233/,
    confidence: 'possible',
    fault: 'has an array of no elements, or of a variable size, which gcc allows and MSVC does not',
    fix: 'Port that line: give the array a constant size of at least 1, or allocate it with std::vector or malloc.',
  },
  {
    shape: /C3493/,
    confidence: 'possible',
    fault: "uses a constant in a lambda without capturing it, which MSVC's older handling of lambdas does not allow",
    fix: 'Compile with /Zc:lambda (Visual Studio 2019 16.8 or newer), or add the variable to the capture list.',
    flag: '/Zc:lambda',
  },
  {
    shape: /C2398/,
    confidence: 'possible',
    fault: 'narrows a value inside braces, for which gcc only warns and MSVC stops',
    fix: 'Port that line: add a static_cast to the type of the elements, such as int64_t.',
  },
  {
    shape: /C2975/,
    confidence: 'possible',
    fault:
      'has a template argument that MSVC does not take for a constant. Unlike gcc, it may lose a constexpr variable inside a lambda',
    fix: 'Port that code: declare the variable static constexpr.',
  },
  {
    shape:
      /C2057|C2131|expression must have a constant value.{0,300}(?:\w\[[^\]]{1,80}\];|the value of (?:variable|parameter))/,
    confidence: 'possible',
    fault:
      'needs a constant where it has none. Code from Linux often sizes an array with a variable, which gcc allows and MSVC does not',
    fix: 'If that line declares such an array, port the code to std::vector, or make the size constexpr.',
  },
  {
    shape: /C2664.{1,600}std::filesystem::path::value_type \*' to 'const char/,
    confidence: 'likely',
    fault: 'passes the c_str() of a path for a narrow string, and a Windows path holds wide characters',
    fix: 'Port that line: write .string().c_str() on the path.',
  },
  {
    shape: /C2664.{1,20}\b(?:[gs]etsockopt|send(?:to)?|recv(?:from)?)\(SOCKET/,
    confidence: 'likely',
    fault: 'gives Winsock a pointer to other data than char, which Unix takes as void *',
    fix: 'Port that line: cast the buffer to char *.',
  },
  {
    shape: /C2124/,
    confidence: 'likely',
    fault: 'divides by a constant zero, which gcc takes for infinity or NaN',
    fix: 'Port that line: write INFINITY or NAN, from <math.h>.',
  },
  {
    shape: /C2010.{1,4}'\.'/,
    confidence: 'likely',
    fault: "has a macro with gcc's named variable arguments, args...",
    fix: 'Port that macro: write ... among its parameters, and __VA_ARGS__ in its body.',
  },
  {
    shape: /C2086.{1,40}__restrict__/,
    confidence: 'likely',
    fault: 'uses __restrict__, which MSVC spells __restrict',
    fix: 'Define __restrict__ as __restrict.',
    flag: '/D__restrict__=__restrict',
  },
];

/** `text` is an error with its echoed source. */
export function dialectDifference(text: string): { confidence: Confidence; fault: string; remedy: Remedy } | undefined {
  const found = DIFFERENCES.find(({ shape }) => shape.test(text));
  if (!found) return undefined;
  const { confidence, fault, fix, flag } = found;
  return {
    confidence,
    fault,
    remedy: { summary: fix, effect: 'keepsProduct', steps: flag === undefined ? undefined : flagForCl(flag) },
  };
}
