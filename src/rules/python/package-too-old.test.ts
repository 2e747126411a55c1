import { testRule } from '../../../test/support/rules.js';

testRule('python/package-too-old', {
  fires: {
    'the module imp': {
      log: "Building wheel for tiny (setup.py) ... error\nModuleNotFoundError: No module named 'imp'\nERROR: Failed building wheel for tiny",
      cause: 'Python 3.12',
      first: 'latest release of tiny',
    },
    'setuptools older than Python': {
      log: "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'",
      first: 'setuptools>=69',
    },
    'an old setuptools that the package pins': {
      log: "Getting requirements to build wheel ... error\nAttributeError: module 'pkgutil' has no attribute 'ImpImporter'",
      first: 'latest release',
    },
    'Rust bindings': {
      log: "error: the configured Python interpreter version (3.13) is newer than PyO3's maximum supported version (3.12)",
      first: 'Python 3.12',
    },
    'distutils, in an isolated build': {
      log: "Getting requirements to build wheel ... error\nModuleNotFoundError: No module named 'distutils'",
      first: 'latest release',
    },
    'old Rust code': {
      log: 'error: casting `&T` to `&mut T` is undefined behavior\nERROR: Failed building wheel for blur',
      first: 'invalid_reference_casting',
    },
  },
  nearMisses: {
    'a program, and no build': "ModuleNotFoundError: No module named 'imp'",
  },
});
