import { testRule } from '../../../test/support/rules.js';

testRule('runtime/ptx-too-new', {
  fires: {
    'a compiled program': {
      log: 'CUDA error: the provided PTX was compiled with an unsupported toolchain.',
      confidence: 'certain',
      advice: 'Update the NVIDIA driver',
    },
    'compiled as it runs': {
      log: 'cuModuleLoad: CUDA_ERROR_UNSUPPORTED_PTX_VERSION',
      first: 'Update the NVIDIA driver',
    },
  },
  nearMisses: {
    'at build time': "ptxas wave.ptx, line 9; fatal   : Unsupported .version 8.7; current version is '8.4'",
  },
});
