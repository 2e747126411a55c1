import { testRule } from '../../../test/support/rules.js';

testRule('python/built-on-import', {
  fires: {
    'the module is absent': {
      log: "ModuleNotFoundError: No module named 'bias_act_plugin'",
      first: ['pip install ninja', 'TORCH_EXTENSIONS_DIR'],
    },
    'only the notice': { log: 'Setting up PyTorch plugin "blur_plugin"... Failed!', cause: 'blur_plugin' },
    'a stale lock': {
      log: 'Traceback (most recent call last):\n  File "/v/site-packages/torch/utils/file_baton.py", line 9, in wait\n    time.sleep(1)\nKeyboardInterrupt',
      cause: 'lock file',
    },
    'a home that cannot be written': {
      log: "PermissionError: [Errno 13] Permission denied: '/.cache/torch_extensions'",
      first: 'TORCH_EXTENSIONS_DIR',
    },
  },
  nearMisses: {
    'another plug-in': "ModuleNotFoundError: No module named 'blur_plugin'",
    'another interruption': 'KeyboardInterrupt',
    "with the compiler's error":
      "blur.cpp:1:2: error: expected ';'\nModuleNotFoundError: No module named 'bias_act_plugin'",
  },
});
