import { testRule } from '../../../test/support/rules.js';

testRule('host/cxx-standard', {
  fires: {
    'a library that only supports': {
      log: 'port_def.inc:205:1: error: static assertion failed: Blurlib only supports C++17 and newer.',
      cause: 'needs C++',
      confidence: 'certain',
    },
    "PyTorch's check": {
      log: '/env/lib/python3.11/site-packages/torch/include/torch/all.h:4:2: error: #error C++17 or later compatible compiler is required to use PyTorch.',
      confidence: 'certain',
      cause: 'C++17',
      advice: '-std=c++17',
    },
    "PyTorch's check under MSVC": {
      log: 'C++17.h(27): fatal error C1189: #error:  You need C++17 to compile PyTorch',
      confidence: 'certain',
      cause: 'C++17',
    },
    Thrust: {
      log: `nvcc -std=c++14 -c blur.cu
cpp_dialect.h:74:6: error: #error Thrust requires at least C++17. Define CCCL_IGNORE_DEPRECATED_CPP_DIALECT to suppress this message.`,
      confidence: 'certain',
      cause: 'Thrust needs C++17, and the build compiles as C++14',
    },
    'a name from the library': {
      log: `nvcc -std=c++14 -c blur.cu
blur.cu(2): error: namespace "std" has no member "optional"`,
      confidence: 'likely',
      cause: 'std::optional',
      advice: '-std=c++17',
    },
    "PyTorch's lighter headers, which have no check of their own": {
      log: '/v/site-packages/torch/include/c10/util/intrusive_ptr.h(775): error: namespace "std" has no member "strong_ordering"',
      cause: 'needs C++20',
      first: '-std=c++20',
    },
    'a language feature': {
      log: "blur.cpp(4): error C2429: language feature 'structured bindings' requires compiler flag '/std:c++17'",
      confidence: 'certain',
      cause: 'C++17',
    },
    concepts: {
      log: "blur.cpp:3:19: error: 'concept' does not name a type; did you mean 'const'?",
      confidence: 'certain',
      cause: 'C++20',
    },
    'CUTLASS on MSVC': {
      log: 'exmy_base.h(404): error: namespace "cutlass::platform" has no member "is_unsigned_v"',
      confidence: 'likely',
      cause: '__cplusplus',
      advice: '-Xcompiler=/Zc:__cplusplus',
    },
    'a demand without its prefix': { log: 'CUB requires at least C++17', cause: 'needs C++', confidence: 'certain' },
    'C++98': {
      log: "a.cpp:4:3: error: range-based 'for' loops are not allowed in C++98 mode",
      cause: 'needs C++11',
      confidence: 'certain',
    },
    "Apple clang's default": {
      log: `pool.cpp:8:5: warning: 'auto' type specifier is a C++11 extension [-Wc++11-extensions]
pool.cpp:8:16: error: expected expression`,
      cause: 'C++98',
      first: '-std=c++17',
    },
    'a header that names a further flag': {
      log: String.raw`D:\lib\detect.h(12): fatal error C1189: #error: "Blur requires a C++17 compiler. On MSVC, you must pass the /Zc:__cplusplus option."`,
      first: ['C++17', '/Zc:__cplusplus'],
    },
    'a member of C++20': {
      log: "pad.cpp:3:70: error: 'class std::map<int, int>' has no member named 'contains'",
      first: 'C++20',
    },
    "a string's contains": {
      log: "pad.cpp:3:85: error: 'std::string' {aka 'class std::__cxx11::basic_string<char>'} has no member named 'contains'",
      first: 'C++23',
    },
    'a namespace under MSVC': {
      log: "pad.cpp(5): error C2653: 'filesystem': is not a class or namespace name",
      first: 'C++17',
    },
    'an error that only nvcc words so': {
      log: 'pad.h(9): error: namespace "std" has no member "variant"',
      first: 'NVCC_APPEND_FLAGS',
    },
  },
  nearMisses: {
    'a member that no standard has': "pad.cpp:3:70: error: 'class std::vector<int>' has no member named 'contains'",
    'a missing #include under C++17': `nvcc -std=c++17 -c blur.cu
blur.cu(2): error: namespace "std" has no member "optional"`,
    'a compiler without C++17': `-- The CXX compiler identification is GNU 5.4.0
blur.cu(2): error: namespace "std" has no member "optional"`,
    'code that is too old for C++17': 'blur.cpp:8:3: error: ISO C++17 does not allow dynamic exception specifications',
    'a warning': "blur.cpp:4:8: warning: structured bindings only available with '-std=c++17'",
  },
});
