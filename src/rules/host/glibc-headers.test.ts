import { testRule } from '../../../test/support/rules.js';

testRule('host/glibc-headers', {
  fires: {
    cospi: {
      log: '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi" (declared at line 2601 of /opt/cuda/include/crt/math_functions.h)',
      confidence: 'certain',
      cause: 'glibc 2.41',
      advice: ['CUDA 13.0', '/opt/cuda/include/crt/math_functions.h'],
    },
    'cospi, then rsqrt': {
      log: `/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi" (declared at line 2601 of /opt/cuda/include/crt/math_functions.h)
/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "rsqrt" (declared at line 2601 of /opt/cuda/include/crt/math_functions.h)`,
      confidence: 'certain',
      cause: 'glibc 2.42',
      advice: 'CUDA 13.2',
    },
    _Float32: {
      log: '/usr/include/stdlib.h(141): error: identifier "_Float32" is undefined',
      confidence: 'likely',
      cause: 'gcc 13',
      advice: ['g++ 12', 'CUDA 12.4'],
    },
    'Arm vectors': {
      log: '/usr/include/aarch64-linux-gnu/bits/math-vector.h(106): error: identifier "__SVFloat32_t" is undefined',
      confidence: 'certain',
      cause: 'Arm',
      advice: 'CUDA 12.5',
    },
    'an attribute': {
      log: '/usr/include/stdio.h(189): error: attribute "__malloc__" does not take arguments',
      confidence: 'likely',
      cause: 'stdio.h',
      advice: 'g++ 10',
    },
    "gcc's words for _Float32": {
      log: "/usr/include/x86_64-linux-gnu/bits/mathcalls.h:53:9: error: '_Float64' does not name a type",
      cause: '_Float',
      confidence: 'likely',
    },
    memcpy: {
      log: "/usr/include/string.h:652:42: error: 'memcpy' was not declared in this scope",
      confidence: 'likely',
      advice: '_FORCE_INLINES',
    },
    'a toolkit that can be patched': {
      log: '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "sinpi" (declared at line 2550 of /srv/cuda/include/crt/math_functions.h)',
      first: '(sinpi|cospi)f?',
    },
    'types that gcc 13 has built in': {
      log: '/usr/include/bits/floatn-common.h(214): error: invalid combination of type specifiers',
      first: 'g++ 12',
    },
    'fortified functions': {
      log: '/usr/include/bits/stdio2.h(30): error: identifier "__builtin_dynamic_object_size" is undefined',
      first: '-U_FORTIFY_SOURCE',
    },
  },
  nearMisses: {
    "the project's own declarations":
      'blur.cu(9): error: exception specification is incompatible with that of previous function "release"',
  },
});
