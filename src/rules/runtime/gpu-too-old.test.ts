import { testRule } from '../../../test/support/rules.js';

testRule('runtime/gpu-too-old', {
  fires: {
    'a family of GPUs': { log: 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.', first: 'sdpa' },
    'a compute capability': {
      log: 'ValueError: FP8 is only supported on GPUs with compute capability >= 8.9',
      cause: 'sm_89',
    },
    'a bfloat16 kernel that was left out': { log: 'Error: named symbol not found: softmax_bf16', first: 'float16' },
    'a kernel of Triton': {
      log: "ptxas /tmp/compile-ptx-src-0a1b2c, line 40; error   : Feature '.bf16' requires .target sm_80 or higher",
      first: 'float16',
    },
    autocast: {
      log: 'RuntimeError: Current CUDA Device does not support bfloat16. Please switch dtype to float16.',
      first: 'float16',
    },
    'a stated minimum': {
      log: 'ValueError: This method is not supported for the current GPU. Minimum capability: 75. Current capability: 70.',
      cause: 'sm_75',
    },
    'torch.compile': {
      log: 'RuntimeError: Found Quadro P400 which is too old to be supported by the triton GPU compiler, which is used as the backend.',
      first: 'TORCHDYNAMO_DISABLE=1',
    },
  },
  nearMisses: {
    "nvcc's own ptxas":
      "ptxas /tmp/tmpxft_01-6_a.ptx, line 40; error   : Feature '.bf16' requires .target sm_80 or higher",
    'a GPU that has bfloat16': 'Device: NVIDIA GeForce RTX 3090\nError: named symbol not found: softmax_bf16',
    'a warning': 'UserWarning: FlashAttention only supports Ampere GPUs or newer.',
  },
});
