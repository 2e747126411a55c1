import { testRule } from '../../../test/support/rules.js';

const stopped = (words: string): string => `CMake Error at cmake/tools.cmake:9 (message):\n  ${words}`;

testRule('host/refused-by-project', {
  fires: {
    'a list that ends before this MSVC': {
      log: `-- The CXX compiler identification is MSVC 19.42.34433.0\n${stopped('Unknown MSVC version')}`,
      first: '14.39',
    },
    'a project for clang': { log: stopped('MSVC is not supported here, use clang'), first: 'ClangCL' },
  },
  nearMisses: {
    'an old MSVC': `-- The CXX compiler identification is MSVC 19.16.27045.0\n${stopped('Unknown MSVC version')}`,
    'a tool of clang': stopped('The lint target requires clang-tidy'),
  },
});
