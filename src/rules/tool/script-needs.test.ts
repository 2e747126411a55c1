import { testRule } from '../../../test/support/rules.js';

testRule('tool/script-needs', {
  fires: {
    'a generator': {
      log: 'Traceback (most recent call last):\n  File "/home/kim/pad/gen.py", line 1, in <module>\n    import yaml\nModuleNotFoundError: No module named \'yaml\'\nmake: *** [Makefile:9: all] Error 1',
      first: 'python3-yaml',
    },
    'a check of Meson': { log: 'meson.build:4:2: ERROR: python3 is missing modules: jinja2', first: 'python3-jinja2' },
    'Python 2': {
      log: '  File "/home/kim/pad/gen.py", line 2\n    print "a"\nSyntaxError: Missing parentheses in call to \'print\'. Did you mean print(...)?\nmake: *** [Makefile:9: all] Error 1',
      first: 'python=2.7',
    },
    'Python 3 read by Python 2': {
      log: '  File "tools/tables.py", line 9\n    name = f"{stem}.h"\n                     ^\nSyntaxError: invalid syntax\nmake: *** [Makefile:4: tables.h] Error 1',
      cause: 'written for Python 3',
    },
    "CMake's search for NumPy": {
      log: `CMake Error at /usr/share/cmake-3.22/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
  Could NOT find Python3 (missing: Python3_NumPy_INCLUDE_DIRS NumPy) (found version "3.10.12")`,
      first: 'python3-numpy',
    },
  },
  nearMisses: {
    'a program that is no build':
      'Traceback (most recent call last):\n  File "/home/kim/plot.py", line 1, in <module>\nModuleNotFoundError: No module named \'yaml\'',
    "the project's own module": "ModuleNotFoundError: No module named 'padtools'\nmake: *** [Makefile:9: all] Error 1",
  },
});
