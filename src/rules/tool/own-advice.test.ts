import { testRule } from '../../../test/support/rules.js';

testRule('tool/own-advice', {
  fires: {
    'in the error': {
      log: 'CMake Error at CMakeLists.txt:9 (message):\n  The tables are stale. Please run tools/make-tables first.',
      first: 'Please run tools/make-tables first',
    },
    'below it': {
      log: "error: toolchain '1.81.0' is not installed\nhelp: run `rustup toolchain install 1.81.0` to install it",
      first: 'rustup toolchain install 1.81.0',
    },
    'a command that we know': {
      log: "error: the wraps are absent\nTry 'meson subprojects download' first",
      cause: 'recommends "meson subprojects download"',
    },
    'an option of CMake': {
      log: `CMake Error at CMakeLists.txt:40 (message):
  WITH_FOO requires a valid Foo installation. Disable it with -DWITH_FOO=OFF`,
      first: '-DWITH_FOO=OFF',
    },
    'an option of configure': {
      log: 'configure: error: GTK-Doc is too old. Try --disable-gtk-doc',
      first: '--disable-gtk-doc',
    },
    'a switch that cannot be had': {
      log: 'CMake Error at CMakeLists.txt:3 (message):\n  USE_FROB is ON but this target has none.',
      first: '-DUSE_FROB=OFF',
    },
    'an option in words': {
      log: 'CMake Error at CMakeLists.txt:3 (message):\n  No data. Set KIT_TESTS to OFF to go on.',
      first: '-DKIT_TESTS=OFF',
    },
    'an option of configure': {
      log: 'configure: error: unusable; rerun with --with-frob=no',
      first: './configure --with-frob=no',
    },
    'a library in any sentence': { log: "configure: error: Cannot find OpenSSL's <evp.h>", first: 'libssl-dev' },
  },
  nearMisses: {
    'a library that is not said to be lacking': 'configure: error: OpenSSL and this licence conflict',
    'an option that is only named': `CMake Error at CMakeLists.txt:4 (message):
  -DWITH_FROB=ON is for Linux only`,
    'a call for more output': 'error: the generator stopped\nPlease run again with --verbose',
    'no instruction': 'error: the generator stopped',
  },
});
