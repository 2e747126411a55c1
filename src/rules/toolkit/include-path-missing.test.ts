import { testRule } from '../../../test/support/rules.js';

testRule('toolkit/include-path-missing', {
  fires: {
    'a command with no -I': {
      log: `FAILED: wave.cpp.o
/usr/bin/c++ -O2 -o wave.cpp.o -c /src/wave.cpp
/src/wave.cpp:3:10: fatal error: cuda_runtime.h: No such file or directory`,
      confidence: 'likely',
      first: ['CPATH', 'look for cuda_runtime.h in /usr/local/cuda', 'LIBRARY_PATH'],
    },
    'with no command shown': {
      log: '/src/wave.cpp:3:10: fatal error: cuda.h: No such file or directory',
      confidence: 'possible',
      cause: 'Either',
    },
    NVRTC: {
      log: 'wave.cu(2): catastrophic error: cannot open source file "cuda_fp16.h"',
      confidence: 'likely',
      advice: '--include-path',
    },
    "the samples' helpers": {
      log: 'wave.cu:3:10: fatal error: helper_cuda.h: No such file or directory',
      confidence: 'likely',
      cause: 'samples',
      advice: 'cuda-samples',
    },
    'CUB, with no version shown': {
      log: 'pool.cpp:7:10: fatal error: cub/cub.cuh: No such file or directory',
      confidence: 'possible',
      advice: 'Before CUDA 11',
    },
    'a root that ends in bin': {
      log: 'g++ -I/opt/cuda/bin/include -c wave.cpp\nwave.cpp:3:10: fatal error: cuda_runtime.h: No such file or directory',
      cause: 'ends in bin',
      first: /CUDA_HOME=\/opt\/cuda$/m,
    },
    "CuPy's call of NVRTC": {
      log: 'cupy.cuda.compiler.CompileException: k.cu(2): catastrophic error: cannot open source file "cuda_fp16.h"',
      first: 'CUDA_PATH=',
    },
    'a list in CUDA_HOME': {
      log: 'g++ -I/opt/cuda-12.4:/include -c wave.cpp\nwave.cpp:1:10: fatal error: cuda.h: No such file or directory',
      first: 'CUDA_HOME=/opt/cuda-12.4',
    },
    "a project's own bin folder": {
      log: 'g++ -I/src/cudawave/bin/include -c wave.cpp\nwave.cpp:1:10: fatal error: cuda.h: No such file or directory',
      first: 'include path',
      never: 'start-up',
    },
  },
  nearMisses: {
    'under nvcc': 'wave.cu:3:10: fatal error: cublas_v2.h: No such file or directory',
  },
});
