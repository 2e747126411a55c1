import { testRule } from '../../../test/support/rules.js';

testRule('runtime/no-device', {
  fires: {
    'no NVIDIA runtime by that name': {
      first: 'nvidia-container-toolkit',
      log: 'docker: Error response from daemon: Unknown runtime specified nvidia.',
      confidence: 'likely',
    },
    'no fabric manager': {
      log: 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized',
      confidence: 'possible',
      first: 'nvidia-fabricmanager',
    },
    'hidden by the variable': {
      log: `$ CUDA_VISIBLE_DEVICES=-1 ./wave
error: no CUDA-capable device is detected`,
      confidence: 'likely',
      cause: 'CUDA_VISIBLE_DEVICES',
    },
    'without a driver': {
      log: 'RuntimeError: Found no NVIDIA driver on your system.',
      confidence: 'likely',
      advice: 'nvidia-smi',
    },
    'the stub library': {
      log: 'CUDA error: CUDA driver is a stub library',
      confidence: 'certain',
      first: 'stubs folder',
    },
    'while pip builds': {
      log: '$ pip install .\nRuntimeError: Found no NVIDIA driver on your system.',
      first: 'TORCH_CUDA_ARCH_LIST',
    },
  },
  nearMisses: {
    'echoed source': '  if (status == cudaErrorNoDevice) return 0;',
  },
});
