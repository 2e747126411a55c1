import { testRule } from '../../../test/support/rules.js';

const tested = (compiler: string): string =>
  `CMake Error at Modules/CMakeTestCXXCompiler.cmake:60 (message):\n  The C++ compiler\n\n    "${compiler}"\n\n  is not able to compile a simple test program.\n`;

testRule('host/compiler-test-failed', {
  fires: {
    'clang on Linux': { log: tested('/usr/bin/clang++'), confidence: 'possible', first: 'libstdc++-' },
    MinGW: { log: tested('D:/kit/mingw64/bin/g++.exe'), first: 'D:\\kit\\mingw64\\bin first' },
    MSVC: { log: tested('D:/kit/bin/Hostx64/x64/cl.exe'), first: 'x64 Native Tools' },
    'bare hardware': { log: tested('/usr/bin/arm-none-eabi-g++'), first: 'STATIC_LIBRARY' },
    Meson: { log: 'meson.build:1:0: ERROR: Compiler cc cannot compile programs.', first: 'build-essential' },
  },
  nearMisses: {
    'a test that shows its error': `${tested('/usr/bin/g++')}\n  It fails with the following output:\n\n    /usr/bin/ld: cannot find -lpad: No such file or directory`,
    nvcc: 'meson.build:1:0: ERROR: Compiler nvcc cannot compile programs.',
  },
});
