import { testRule } from '../../../test/support/rules.js';

testRule('runtime/driver-too-old', {
  fires: {
    'the video encoder': {
      log: 'Driver does not support the required nvenc API version. Required: 12.1 Found: 12.0',
      confidence: 'likely',
      first: 'Update the NVIDIA driver',
    },
    'only the number': {
      log: 'cudaGetDeviceCount returned 35',
      confidence: 'likely',
      first: 'Update the NVIDIA driver',
    },
    "with the driver's CUDA": {
      log: 'RuntimeError: The NVIDIA driver on your system is too old (found version 11070).',
      confidence: 'certain',
      cause: 'CUDA 11.7',
    },
    'where there may be no driver': {
      log: 'CUDA error: CUDA driver version is insufficient for CUDA runtime version',
      confidence: 'likely',
      advice: '--gpus all',
    },
    'a function of a later driver': {
      log: 'ImportError: /env/wave.so: undefined symbol: cuGreenCtxCreate',
      first: '550',
    },
  },
  nearMisses: {
    'the same at a link': 'ld.lld: error: undefined symbol: cuGreenCtxCreate',
    'a function of every driver': 'ImportError: /env/wave.so: undefined symbol: cuInit',
    'echoed source': '    case cudaErrorInsufficientDriver:',
  },
});
