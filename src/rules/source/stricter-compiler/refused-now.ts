// Particular things that a newer compiler, or its library, refuses.
import type { Message } from '../../../model/message.js';
import type { Remedy } from '../../../model/remedy.js';
import { baseName } from '../../../model/words.js';
import { addFlags } from '../../../remedies/stock/added-flags.js';
import { withDetails } from '../../../symptoms/surroundings.js';

/** The error's words, what the file does, and a flag of the compiler that lets it. */
const UNDONE_BY_FLAG: readonly [RegExp, string, string][] = [
  [
    /^'(?:auto_ptr|random_shuffle|(?:un|bin)ary_function|bind(?:1st|2nd)|ptr_fun|mem_fun)'.{0,40}'std'|^'(?:std::)?(?:un|bin)ary_function'/,
    'uses a part of the standard library that C++17 removed',
    '/D_HAS_AUTO_PTR_ETC=1',
  ],
  [
    /from 'const (?:char \[\d{1,6}\]' to '(?:char \*|L?PSTR)|wchar_t \[\d{1,6}\]' to '(?:wchar_t \*|L?PWSTR))'/,
    "takes a string literal for a writable string, which MSVC's conformance mode forbids",
    '/Zc:strictStrings-',
  ],
  [/from 'const char8_t ?[[*]/, 'takes a u8 literal for char, which C++20 forbids', '/Zc:char8_t-'],
  [
    /expected '\)' before 'PRI[diuxX]/,
    'uses the PRI macros, which an older C library hides from C++',
    '-D__STDC_FORMAT_MACROS',
  ],
  [/conversion from 'const char8_t\*'/, 'takes a u8 literal for char, which C++20 forbids', '-fno-char8_t'],
  [/^'tr1'.{0,40}'std'/, 'uses std::tr1, which MSVC leaves out from C++17 on', '/D_HAS_TR1_NAMESPACE=1'],
  [
    /^'(?:result_of(?:_t)?|is_literal_type)'.{0,40}'std'/,
    'uses a trait that C++20 removed',
    '/D_HAS_FEATURES_REMOVED_IN_CXX20=1',
  ],
  [
    /is skipped by 'goto|parameter pack expects a non-type|^'&' requires l-value|illegal qualified name in member declaration|A non-const reference may only be bound/,
    "relies on an extension that MSVC's conformance mode, the default with C++20, forbids",
    '/permissive',
  ],
  [
    /(?:template|member) named '(?:un|bin)ary_function' in namespace 'std'/,
    'uses a class that C++17 removed, and that libc++ now hides',
    '-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION',
  ],
  [
    /named 'random_shuffle' in namespace 'std'/,
    'uses random_shuffle, which C++17 removed',
    '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
  ],
  [
    /named 'auto_ptr' in namespace 'std'/,
    'uses auto_ptr, which C++17 removed',
    '-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR',
  ],
  [
    /named '(?:bind(?:1st|2nd)|ptr_fun|mem_fun(?:_ref)?)' in namespace 'std'/,
    'uses a binder that C++17 removed',
    '-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS',
  ],
  [
    /^narrowing conversion of '-\d{1,3}' from 'int' to 'char'|evaluates to -\d{1,3} which cannot be narrowed to type 'char'/,
    'takes char for signed, which on ARM it is not',
    '-fsigned-char',
  ],
  [
    /'U?INT64_C' was not declared|missing -D__STDC_CONSTANT_MACROS/,
    'uses the INT64_C macros, which an older C library hides from C++',
    '-D__STDC_CONSTANT_MACROS',
  ],
  [
    /incomplete (?:typedef|(?:definition of )?type) '(?:WINDOW|struct _win_st)'/,
    'reads the members of WINDOW, which newer ncurses hides',
    '-DNCURSES_INTERNALS',
  ],
  [/^'(?:asm|typeof)' undeclared/, 'uses a keyword of GNU C, which -std=c99 and -std=c11 turn off', '-std=gnu11'],
  [/^'O_BINARY' (?:undeclared|was not)/, 'uses O_BINARY, which only Windows has or needs', '-DO_BINARY=0'],
  [/^no member named 'st_mtim' in/, 'uses st_mtim, which macOS calls st_mtimespec', '-Dst_mtim=st_mtimespec'],
  [/^expected '\(' to follow 'inline'/, 'uses inline in C, which an older MSVC lacks', '/Dinline=__inline'],
];

/** Faults that no flag excuses: the words, with their notes, then the cause and the edit. */
const NEED_AN_EDIT: readonly [RegExp, string, string][] = [
  [
    /must have the same value_type as its allocator/,
    "A container's allocator is for another type than its elements, which libstdc++ has refused since gcc 8.",
    "In that declaration, make the allocator's type std::pair<Key const, Value>. For a pointer, const comes after the *.",
  ],
  [
    /comparison object must be invocable as const/,
    "A comparator's operator() is not const, which C++17 requires.",
    "Add const after the parameters of that comparator's operator().",
  ],
  [
    /(?:read-only member|const-qualified type).{0,200}(?:GenericStringRef|'const SizeType)/,
    'RapidJSON 1.1.0 has an assignment to a const member, which gcc 14 and clang 19 notice though nothing calls it.',
    "Take RapidJSON's master branch. In a bundled copy, delete GenericStringRef's operator= from document.h.",
  ],
  [
    /expanded from macro 'fdopen'|'fp\.h' file not found/,
    'An old zlib or libpng takes TARGET_OS_MAC, which newer Apple compilers define, for the classic Mac OS.',
    'Update the bundled zlib and libpng, or compile C with -fno-define-target-os-macros.',
  ],
  [
    /(?:cannot convert|no viable conversion).{0,60}(?:basic_|std::)[io]f?stream.{0,80}'bool'/,
    'The code takes a stream for a bool, which has needed a cast since C++11.',
    'Put static_cast<bool>(...) round that stream expression.',
  ],
  [
    /no matching function for call to '(?:std::)?m(?:in|ax)(?:\(([\w ]{1,40})&?, (?!\1&?\))[\w &]{1,40}\)|\b.{1,2000}deduced conflicting types)|(?:C2672: '|overloaded function ")std::m(?:in|ax)['"]/s,
    'std::min or std::max is given two types, which are the same only on some systems.',
    'Name the type in that call, as in std::max<size_t>(a, b).',
  ],
  [
    /unable to find string literal operator(?! 'operator""(?:sv?'|_[a-z]))|invalid suffix on literal/,
    'A macro follows a string without a space, which C++11 reads as one token.',
    'On that line, put a space between the closing quote and the macro.',
  ],
  [
    /call (?:of overloaded 'abs\((?!double|float).{1,80}\)'|to 'abs') is ambiguous/,
    'abs is given an unsigned number, for which C++ has no abs.',
    'Cast its argument to a signed type, as in abs(static_cast<long>(a) - static_cast<long>(b)).',
  ],
  [
    /no matching function for call to '(?:std::)?make_pair</,
    'make_pair is given its types, which since C++11 makes it refuse variables.',
    'Delete the <...> after make_pair on that line.',
  ],
  [
    /Macro definition of v?snprintf conflicts/,
    'The code defines snprintf as a macro, and MSVC has had the real one since Visual Studio 2015.',
    'Delete the "#define snprintf _snprintf" line of the project, or that definition in its flags.',
  ],
  [
    /(?:: |of )'stdext'/,
    "The code uses stdext, an extension that MSVC's standard library has dropped.",
    'Update the library that the error lies in, which is often a bundled fmt or spdlog. Or build with an older MSVC toolset.',
  ],
  [
    /undefined template 'std::char_traits<(?:unsigned|signed|std::byte)/,
    'The code makes a string of a type that is no character, which libc++ 19 no longer allows.',
    'Take a newer release of the project. In your own code, use std::vector or char there.',
  ],
  [
    /config[\\/]compiler[\\/]nvcc\.hpp.{0,80}(?:C1017|__CUDACC_VER__)/,
    "This Boost tests nvcc's version in a way that fails with CUDA 9 and newer.",
    'Update Boost to 1.65.1 or newer.',
  ],
  [
    /VecTraits<.{0,60}double4(?:_16a|Compat)/,
    "OpenCV's cudev module does not know the vector types of CUDA 13.",
    'Check out the 4.x branch of both opencv and opencv_contrib, and configure in a new build folder. Or build with CUDA 12.',
  ],
  [
    /GLM requires CUDA \d/,
    'An old GLM reads CUDA_VERSION, which only cuda.h defines.',
    "Add #include <cuda.h> above GLM's headers in that .cu file, or update GLM.",
  ],
  [
    /extended __device__ lambda in a context that requires querying its return type/,
    'From CUDA 12, host code may not ask for the return type of a __device__ lambda.',
    'Mark that lambda __host__ __device__, or put cuda::proclaim_return_type<T>(...), from <cuda/functional>, round it.',
  ],
  [
    /g2o::(?:BlockSolver|OptimizationAlgorithm\w{1,20})\b.{1,200}\*&?\)'.{0,2000}unique_ptr/s,
    'The code gives g2o plain pointers, and a newer g2o takes its solvers as std::unique_ptr.',
    'Make each solver with std::make_unique, and pass it on with std::move.',
  ],
  [
    /expected (?:unqualified-id|member name).{1,200}PyType_Slot \*slots/s,
    'Qt defines slots as a macro, and Python.h has a member of that name.',
    "Include Python.h, or pybind11, above Qt's headers.",
  ],
  [
    /designator order for field/,
    'The fields of an initialiser are in another order than in the structure, which g++ refuses.',
    'Put the fields of that initialiser in the order of their declaration.',
  ],
  [
    /C2169/,
    'The code defines a function that this MSVC has built in.',
    "Delete the project's own definition of that function, or put it inside #ifndef _MSC_VER. A newer release of that code has usually done so.",
  ],
  [
    /C2011.{1,4}'timespec'/,
    'An old pthread.h for Windows defines timespec, which MSVC has had since Visual Studio 2015.',
    'Put "#define HAVE_STRUCT_TIMESPEC" above the #include of pthread.h, or in the preprocessor definitions.',
  ],
  [
    /C2371.{1,4}'u?int(?:_fast)?(?:8|16|32)_t'/,
    'The project brings its own stdint.h types for an old MSVC, and this one has the real header.',
    "Replace the project's own typedefs of those types, or its copy of stdint.h, by #include <stdint.h>.",
  ],
  [
    /'(?:sqrt|pow|fabs|exp|log|log10|a?sin|a?cos|a?tan|atan2|floor|ceil|fmod)[fl]' is not a member of 'std'/,
    "The code calls a maths function with a suffix, such as std::sqrtf, which gcc's library has only from gcc 14.",
    'Take std:: off that call, or the f off its name.',
  ],
  [
    /C2064.{1,2000}std::hash<std::(?:basic_)?string/s,
    'A container hashes std::string, and <string> is not included before it.',
    'Add #include <string> above the #include of <unordered_map> or <unordered_set>, in the file that declares the container.',
  ],
  [
    /__tuple_dir[\\/]vector_types\.h.{1,30}expected a ">"/,
    'The project defines a type such as uint or ushort as a macro, which breaks a header of CUDA 12.6 and newer.',
    'In the project, replace "#define uint unsigned int" by "typedef unsigned int uint;", and the same for ushort and uchar. Its latest revision may have done so.',
  ],
  [
    /"operator=" has already been declared.{0,200}[Ee]igen|[Ee]igen.{1,200}"operator=" has already been declared/,
    'Eigen 3.3 declares its assignments in a way for MSVC that nvcc refuses.',
    'Put Eigen 3.4.0 in place of that copy.',
  ],
  [
    /Eigen[\\/]src[\\/]Core[\\/]arch[\\/](?:NEON|AVX\w{0,3}|SSE)[\\/]\w{1,40}\.h\(\d{1,6}\): error/,
    "nvcc reads Eigen's vector code for the CPU, which it cannot compile.",
    'Put "#define EIGEN_DONT_VECTORIZE" above every #include of that .cu file, or use Eigen 3.4.0.',
  ],
  [
    /cuda[\\/]std[\\/].{1,200}(?:"cuda"(?: is ambiguous|$)|C2872.{1,4}'cuda')/m,
    'A "using namespace" brings in a second namespace named cuda, and this libcu++ does not write ::cuda.',
    "Rename the project's own namespace cuda, as to cuda_impl, or put a current CCCL in place of that copy.",
  ],
  [
    /only supports Abseil version/,
    'The compiler finds an older Abseil than this Protobuf was built with.',
    'Uninstall the older Abseil, or move its absl folder aside. It is often /usr/local/include/absl. Then configure in a new build folder.',
  ],
  [
    /\bgl\.h.{1,40}C2144/i,
    "Windows' gl.h needs the macros of windows.h, which is not included before it.",
    'Add #include <windows.h> above each #include of GL/gl.h.',
  ],
  [
    /C2381.{1,4}'exit'/,
    'An old glut.h declares exit in another way than stdlib.h.',
    'Add #include <stdlib.h> above the #include of glut.h.',
  ],
];

export function refusedNow(message: Message): { cause: string; remedy: Remedy } | undefined {
  const { body, printer, file = 'The code' } = message;
  const [, cause, summary] = NEED_AN_EDIT.find(([words]) => words.test(withDetails(message))) ?? [];
  if (cause && summary) return { cause, remedy: { summary } };
  const [, fault, flag] =
    UNDONE_BY_FLAG.find(
      ([words, , its]) =>
        words.test([body, ...message.details].join('\n')) && its.startsWith('/') === (printer === 'msvc'),
    ) ?? [];
  return flag
    ? {
        cause: `${baseName(file)} ${fault}.`,
        remedy: addFlags(`Compile with ${flag}.`, file.endsWith('.c') ? 'c' : 'cxx', [flag]),
      }
    : undefined;
}
