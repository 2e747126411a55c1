import { testRule } from '../../../test/support/rules.js';

testRule('tool/android', {
  fires: {
    'no such CMake': {
      log: "[CXX1300] CMake '3.22.1' was not found in SDK, PATH, or by cmake.dir property.",
      first: 'cmake;3.22.1',
    },
    'half an NDK': {
      log: '[CXX1101] NDK at /a/ndk/25.2.9519653 did not have a source.properties file',
      first: 'ndk;25.2.9519653',
    },
  },
  nearMisses: {
    'no CMake at all': 'bash: cmake: command not found',
  },
});
