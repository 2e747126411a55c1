import { testRule } from '../../../test/support/rules.js';

testRule('python/torch-header-msvc', {
  fires: {
    'an ambiguous std in LibTorch': {
      log: "D:\\sdk\\include\\torch\\csrc\\api\\include\\torch/nn/module.h(90): error C2872: 'std': ambiguous symbol",
      confidence: 'likely',
      cause: 'module.h',
    },
    'without its file': {
      log: 'error: member "torch::jit::detail::ModulePolicy::all_slots" may not be initialized',
      confidence: 'possible',
      first: 'torch/types.h',
    },
    'compiled_autograd.h': {
      log: "C:/py/Lib/site-packages/torch/include/torch/csrc/dynamo/compiled_autograd.h(1100): error C2872: 'std': ambiguous symbol",
      confidence: 'certain',
      advice: ['-DUSE_CUDA', '/permissive-'],
    },
    pybind11: {
      log: 'C:/py/Lib/site-packages/torch/include/pybind11/cast.h(600): error: too few arguments for template template parameter "Tuple"',
      confidence: 'likely',
      cause: 'cast.h',
      advice: 'torch/types.h',
    },
    '#warning': {
      log: "C:\\v\\torch\\lib\\include\\torch/torch.h(7): fatal error C1021: invalid preprocessor command 'warning'",
      first: 'torch/extension.h',
    },
  },
  nearMisses: {
    'another ambiguous name':
      "C:\\v\\torch\\include\\torch/csrc/dynamo/compiled_autograd.h(10): error C2872: 'byte': ambiguous symbol",
    "the project's #warning": "blur.cpp(7): fatal error C1021: invalid preprocessor command 'warning'",
    'another header': "D:/blur/blur.h(4): error C2872: 'byte': ambiguous symbol",
    "the project's own code": 'D:/blur/blur.h(4): error: member "Blur::radius" may not be initialized',
  },
});
