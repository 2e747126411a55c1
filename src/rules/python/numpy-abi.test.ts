import { testRule } from '../../../test/support/rules.js';

testRule('python/numpy-abi', {
  fires: {
    'NumPy 2': {
      log: 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject',
      confidence: 'likely',
      cause: 'NumPy 2 is installed',
    },
    'an import that fails': {
      log: 'ImportError: numpy.core.multiarray failed to import',
      confidence: 'possible',
      first: 'numpy<2',
    },
    'an older NumPy': {
      log: 'RuntimeError: module compiled against API version 0x10 but this version of numpy is 0xd',
      first: 'numpy>=1.23,<2',
    },
  },
  nearMisses: {
    'the harmless warning':
      'blur.py:3: RuntimeWarning: numpy.dtype size changed, may indicate binary incompatibility. Expected 96, got 88',
  },
});
