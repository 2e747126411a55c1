import { testRule } from '../../../test/support/rules.js';

testRule('toolkit/rocm-missing', {
  fires: {
    'HIP itself': {
      log: 'CMake Error at CMakeLists.txt:4 (find_package):\n  Could not find a package configuration file provided by "hip" with any of\n  the following names:',
      confidence: 'likely',
      first: /CMAKE_PREFIX_PATH.*\/opt\/rocm/,
    },
    'two libraries': {
      log: '/usr/bin/ld: cannot find -lhipblas\n/usr/bin/ld: cannot find -lrocblas',
      cause: 'also lacks rocBLAS',
      first: ['hipblas-dev', 'rocblas-dev', '/opt/rocm/lib'],
    },
    hipcc: { log: 'make: hipcc: No such file or directory', first: '/opt/rocm/bin' },
    "clang's search": {
      log: "clang: error: cannot find HIP runtime; provide its path via '--rocm-path'",
      first: 'ROCM_PATH',
    },
    'a header without its folder': {
      log: "wave.hip:3:10: fatal error: 'rocblas.h' file not found",
      first: '/opt/rocm/include/rocblas',
    },
  },
  nearMisses: {
    'an optional search': '-- Could NOT find hip (missing: hip_DIR)',
  },
});
