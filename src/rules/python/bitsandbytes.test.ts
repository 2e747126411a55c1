import { testRule } from '../../../test/support/rules.js';

testRule('python/bitsandbytes', {
  fires: {
    'no library for this CUDA': {
      log: 'bitsandbytes library load error: Configured CUDA binary not found at /v/site-packages/bitsandbytes/libbitsandbytes_cuda132.so',
      first: '--upgrade --no-deps bitsandbytes',
    },
    'an old release': {
      log: 'RuntimeError: CUDA Setup failed despite GPU being available.',
      first: '--upgrade --no-deps bitsandbytes',
    },
  },
  nearMisses: {
    "another package's path":
      'Traceback (most recent call last):\n  File "C:\\v\\Lib\\site-packages\\blur\\a.py", line 3, in <module>\n    load()\nTypeError: argument of type \'WindowsPath\' is not iterable',
  },
});
