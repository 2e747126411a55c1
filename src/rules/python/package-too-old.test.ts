import { testRule } from '../../../test/support/rules.js';

testRule('python/package-too-old', {
  fires: {
    'the module imp': {
      log: "Building wheel for tiny (setup.py) ... error\nModuleNotFoundError: No module named 'imp'\nERROR: Failed building wheel for tiny",
      cause: 'Python 3.12',
      first: '--python 3.11',
      advice: 'latest release of tiny',
    },
    'setuptools older than Python': {
      log: "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'",
      first: 'setuptools>=69',
    },
    'an old setuptools that the package pins': {
      log: "Getting requirements to build wheel ... error\nAttributeError: module 'pkgutil' has no attribute 'ImpImporter'",
      first: 'Python 3.11',
    },
    'Rust bindings': {
      log: "error: the configured Python interpreter version (3.13) is newer than PyO3's maximum supported version (3.12)",
      first: 'Python 3.12',
    },
    'distutils, in an isolated build': {
      log: "Getting requirements to build wheel ... error\nModuleNotFoundError: No module named 'distutils'",
      first: 'Python 3.11',
    },
    'old Rust code': {
      log: 'error: casting `&T` to `&mut T` is undefined behavior\nERROR: Failed building wheel for blur',
      first: 'invalid_reference_casting',
    },
    "Cython's output, with the oldest change last": {
      log: "tiny.c:9:3: error: 'PyLongObject' has no member named 'ob_digit'\ntiny.c:19:3: error: 'PyTypeObject' has no member named 'tp_print'\nERROR: Failed building wheel for tiny",
      first: '--python 3.8',
    },
  },
  nearMisses: {
    'a program that embeds Python': "host.c:9:3: error: 'PyLongObject' has no member named 'ob_digit'",
    'a program, and no build': "ModuleNotFoundError: No module named 'imp'",
  },
});
