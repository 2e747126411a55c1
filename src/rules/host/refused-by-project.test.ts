import { testRule } from '../../../test/support/rules.js';

const stopped = (words: string): string => `CMake Error at cmake/tools.cmake:9 (message):\n  ${words}`;

testRule('host/refused-by-project', {
  fires: {
    'a list that ends before this MSVC': {
      log: `-- The CXX compiler identification is MSVC 19.42.34433.0\n${stopped('Unknown MSVC version')}`,
      first: '14.39',
    },
    'a project for clang': { log: stopped('MSVC is not supported here, use clang'), first: 'ClangCL' },
    'only MSVC': {
      log: 'C:/src/blur/port.h:9:2: error: #error This port supports Visual C++ compilers only',
      first: 'Build with MSVC',
    },
    'a later Visual Studio': {
      log: 'port.h(9): fatal error C1189: #error: "Visual Studio 2019 or later is required"',
      first: 'Build Tools',
    },
  },
  nearMisses: {
    'an old MSVC': `-- The CXX compiler identification is MSVC 19.16.27045.0\n${stopped('Unknown MSVC version')}`,
    'a tool of clang': stopped('The lint target requires clang-tidy'),
  },
});
