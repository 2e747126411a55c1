import { testRule } from '../../../test/support/rules.js';

testRule('host/gcc-headers', {
  fires: {
    '/usr/include as a system folder': {
      log: '/usr/include/c++/9/cstdlib:75:15: fatal error: stdlib.h: No such file or directory',
      confidence: 'possible',
      cause: '-isystem',
    },
    'a built-in trait': {
      log: "/opt/cuda/include/cuda/std/__utility/move.h:30:1: error: use of built-in trait '__remove_reference(_Tp)' in function signature; use library traits instead",
      cause: 'built-in trait',
      confidence: 'possible',
    },
    'parameter packs': {
      log: "/usr/include/c++/11/bits/std_function.h:530:146: error: parameter packs not expanded with '...':",
      confidence: 'likely',
      cause: 'gcc 11',
      advice: ['g++ 10', 'CUDA 11.7'],
    },
    "gcc 6's tuple": {
      log: "/usr/include/c++/6/tuple:489:65: error: mismatched argument pack lengths while expanding 'std::is_convertible<_UElements&&, _Elements>'",
      confidence: 'likely',
      cause: '<tuple>',
      advice: 'g++ 5',
    },
    'past the version check': {
      log: `/usr/local/cuda-12.6/bin/nvcc -allow-unsupported-compiler -c blur.cu
/usr/include/x86_64-linux-gnu/c++/15/bits/c++config.h(889): error: user-defined literal operator not found
/usr/include/c++/15/type_traits(555): error: type name is not allowed`,
      confidence: 'likely',
      cause: 'only up to 13',
      advice: ['g++ 13', 'CUDA 13.0'],
    },
    intrinsics: {
      log: '/usr/lib/gcc/x86_64-linux-gnu/13/include/amxtileintrin.h(42): error: identifier "__builtin_ia32_ldtilecfg" is undefined',
      confidence: 'likely',
      cause: 'CPU built-ins',
      advice: 'immintrin.h',
    },
    'a flood of syntax errors': {
      log: `/usr/include/c++/12/bits/memoryfwd.h(50): error: expected a ";"
/usr/include/c++/12/bits/memoryfwd.h(61): error: expected a ";"
/usr/include/c++/12/bits/memoryfwd.h(77): error: expected a ";"`,
      confidence: 'likely',
      cause: 'memoryfwd.h',
      advice: 'g++ 11',
    },
    'the mistranslation in another language': {
      log: '/usr/include/c++/11/bits/std_function.h:435:145: 错误： 参数包未用‘...’展开',
      cause: '<functional>',
      confidence: 'likely',
    },
    "gcc's error after nvcc": {
      log: '/usr/include/c++/13/bits/hashtable.h:90:7: error: template argument 1 is invalid\nmake: *** [blur.cu.o] Error 1',
      cause: 'does not know',
      confidence: 'possible',
    },
    'a header that fails by itself after nvcc': {
      log: `/usr/include/c++/13/bits/chrono.h:90:7: error: invalid use of incomplete expression
   90 |   return f(x);
      |       ^
make[2]: *** [CMakeFiles/blur.dir/build.make:76: CMakeFiles/blur.dir/blur.cu.o] Error 1`,
      confidence: 'possible',
      first: 'g++ 12',
    },
    'the words alone': { log: "error: parameter packs not expanded with '...':", first: 'g++ 10' },
    NEON: {
      log: '/usr/lib/gcc/aarch64-linux-gnu/11/include/arm_neon.h(40): error: identifier "__Int32x2_t" is undefined',
      first: '-U__ARM_NEON',
    },
  },
  nearMisses: {
    'a plain C++ file':
      '/usr/include/c++/13/bits/hashtable.h:90:7: error: template argument 1 is invalid\nmake: *** [blur.cpp.o] Error 1',
    'a semicolon left out before an #include': '/usr/include/c++/12/bits/memoryfwd.h(50): error: expected a ";"',
    'sorting a type without operator<':
      '/usr/include/c++/12/bits/predefined_ops.h(45): error: no operator "<" matches these operands',
    "the project's own pack": "blur.h:9:4: error: parameter packs not expanded with '...':",
  },
});
