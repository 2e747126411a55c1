import { testRule } from '../../../test/support/rules.js';

testRule('tool/too-old', {
  fires: {
    Meson: {
      log: 'meson.build:1:0: ERROR: Meson version is 0.53.2 but project requires >=0.60.0',
      cause: 'Meson 0.60.0 or newer',
      first: 'meson>=0.60',
    },
    'a method that an old Meson lacks': {
      log: 'Version: 0.45.1\nmeson.build:9:0: ERROR: Unknown method "has_link_argument" in object.',
      cause: ['Meson 0.45.1', 'has_link_argument'],
    },
    Rust: {
      log: 'error: package `tiny v1.0.0` cannot be built because it requires rustc 1.74 or newer, while the currently active rustc version is 1.63.0',
      first: 'rustup update',
    },
    Autoconf: {
      log: 'configure.ac:1: error: Autoconf version 2.71 or higher is required',
      cause: /autoconf 2.71/i,
    },
    'the Bison of macOS': {
      log: '/Users/kim/calc/calc.y:2.10-14: require bison 3.2, but have 2.3\nmake: *** [calc.c] Error 63',
      first: ['brew install bison', 'opt/bison/bin'],
    },
    'a type of option': {
      log: 'meson_options.txt:4:0: ERROR: Unknown type feature.',
      first: 'Meson',
    },
  },
  nearMisses: {
    'a mistake, under a current Meson':
      'Version: 1.13.1\nmeson.build:9:0: ERROR: Unknown method "has_lnk_argument" in object.',
  },
});
