import { testRule } from '../../../test/support/rules.js';

testRule('python/torch-cuda-mismatch', {
  fires: {
    'over three lines': {
      log: `torch.__version__ = 2.5.1+cu118
RuntimeError:
The detected CUDA version (12.6) mismatches the version that was used to compile
PyTorch (11.8). Please make sure to use the same CUDA versions.`,
      confidence: 'certain',
      cause: 'CUDA 12.6, but PyTorch was built with CUDA 11.8',
      advice: ['torch==2.5.1', 'whl/cu124', 'CUDA_HOME'],
    },
    'with placeholders': {
      log: "RuntimeError: ('The detected CUDA version (%s) mismatches the version that was used to compilePyTorch (%s). Please make sure to use the same CUDA versions.', '12.8', '13.0')",
      confidence: 'certain',
      cause: 'CUDA 12.8, but PyTorch was built with CUDA 13.0',
      first: /^Install .*CUDA.* 13/,
      advice: 'whl/cu12',
    },
    'in an isolated build': {
      log: `  File "/tmp/pip-build-env-x/overlay/lib/python3.12/site-packages/torch/utils/cpp_extension.py", line 5, in _check_cuda_version
RuntimeError: The detected CUDA version (12.8) mismatches the version that was used to compile PyTorch (13.0).`,
      confidence: 'certain',
      advice: '--no-build-isolation',
    },
    'a stricter check': {
      log: 'Exception: Installed CUDA version 11.5 does not match the version torch was compiled with 11.7, unable to compile',
      confidence: 'certain',
      cause: 'equal',
      advice: 'CUDA 11.7',
    },
    'a torch for CUDA 10': {
      log: 'RuntimeError: The detected CUDA version (12.4) mismatches the version that was used to compile PyTorch (10.1).',
      first: 'download.pytorch.org',
    },
  },
  nearMisses: {
    'a minor difference':
      'UserWarning: The detected CUDA version (12.4) has a minor version mismatch with the version that was used to compile PyTorch (12.1).',
    'an accepted difference':
      'Installed CUDA version 12.4 does not match the version torch was compiled with 12.1 but since the APIs are compatible, accepting this combination',
  },
});
