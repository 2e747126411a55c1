import { testRule } from '../../../test/support/rules.js';

testRule('host/c-standard', {
  fires: {
    'a declaration in a loop': {
      log: "$ gcc blur.c\nblur.c:4:3: error: 'for' loop initial declarations are only allowed in C99 or C11 mode",
      first: 'gcc blur.c -std=gnu99',
    },
    'POSIX under -std=c99': {
      log: "cc -std=c99 -c pad.c\npad.c:5:17: error: 'CLOCK_MONOTONIC' undeclared (first use in this function)\nmake: *** [Makefile:9: all] Error 1",
      first: '-D_GNU_SOURCE',
    },
    "Triton's launcher": {
      log: '/tmp/tmpab/main.c:9:3: error: \'for\' loop initial declarations are only allowed in C99 mode\n  File "/srv/env/lib/python3.10/site-packages/triton/runtime/build.py", line 48, in _build',
      first: 'Install g++',
    },
  },
  nearMisses: { 'a warning': 'blur.c:1:1: warning: C++ style comments are not allowed in ISO C90' },
});
