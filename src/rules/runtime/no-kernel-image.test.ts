import { testRule } from '../../../test/support/rules.js';

testRule('runtime/no-kernel-image', {
  fires: {
    "the driver's words": {
      log: 'cuModuleLoadDataEx failed: no binary for GPU',
      confidence: 'certain',
      first: 'rebuild it',
    },
    'a variable that was never registered': {
      log: 'CUDA error: invalid device symbol',
      confidence: 'possible',
      first: 'rebuild it',
    },
    'a compiled program': {
      log: 'CUDA error: no kernel image is available for execution on the device',
      confidence: 'certain',
      first: 'rebuild it',
    },
    "PyTorch's warning": {
      log: 'NVIDIA GeForce RTX 5080 with CUDA capability sm_120 is not compatible with the current PyTorch installation.',
      confidence: 'likely',
      cause: 'sm_120',
      advice: 'CUDA 12.8',
    },
    'a GPU that is shown by its name': {
      log: `Device: NVIDIA GeForce RTX 4070 Ti
CUDA error: no kernel image is available for execution on the device`,
      cause: 'sm_89',
    },
    'inside a wheel': {
      log: 'Error no kernel image is available for execution on the device in file /src/bitsandbytes/wave.cu',
      first: 'prebuilt',
    },
    'a GPU that the log does not name': {
      log: 'RuntimeError: CUDA error: no kernel image is available for execution on the device',
      first: ['get_device_capability', 'cu128', 'cu126'],
    },
  },
  nearMisses: {
    HIP: 'HIP error: invalid device function',
  },
});
