import { testRule } from '../../../test/support/rules.js';

testRule('python/other-interpreter', {
  fires: {
    'Python 2': {
      log: 'ImportError: /src/blur.so: undefined symbol: PyString_FromString',
      confidence: 'likely',
      cause: 'Python 2',
    },
    pybind11: {
      log: 'ImportError: Python version mismatch: module was compiled for Python 3.9, but the interpreter version is incompatible: 3.11.2',
      cause: 'Python 3.9',
    },
    Windows: {
      log: 'ImportError: Module use of python310.dll conflicts with this version of Python.',
      cause: 'Python 3.10',
    },
  },
  nearMisses: {
    embedding:
      'ImportError: /usr/lib/python3.9/lib-dynload/_ctypes.cpython-39-x86_64-linux-gnu.so: undefined symbol: PyFloat_Type',
  },
});
