import { testRule } from '../../../test/support/rules.js';

testRule('host/toolkit-headers', {
  fires: {
    'syntax that the compiler does not know': {
      log: '/usr/local/cuda-12.6/include/cuda_bf16.hpp(210): error: expected an expression',
      confidence: 'possible',
      first: 'from one toolkit',
    },
    "nvcc's generated code": {
      log: 'C:\\Temp\\tmpxft_00000001_00000000-7_pad.cudafe1.stub.c(30): error C2912: explicit specialization is not a specialization of a function template',
      first: 'CUDA',
    },
  },
  nearMisses: {
    "the project's use of a template": `/usr/local/cuda-12.6/include/thrust/functional.h(88): error: no operator "<" matches these operands
          detected during instantiation of "void thrust::sort(Point *, Point *)" at line 9 of blur.cu`,
  },
});
