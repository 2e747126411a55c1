// A package that CMake finds by compiling a test.
import type { Provider } from '../../../model/provider.js';
import type { Remedy } from '../../../model/remedy.js';
import type { Build, Verdict } from '../../../model/rule.js';
import { install } from '../../../remedies/package-managers/install.js';

const READ_TEST: Remedy = {
  summary: "Read the test's own error in CMakeFiles/CMakeConfigureLog.yaml (CMakeError.log before CMake 3.26).",
};

const ASSUME_PTHREADS: Remedy = {
  summary:
    'Give CMake the answer: since glibc 2.34 the C library holds the threads. If the flags are at fault, the build then shows which.',
  effect: 'skipsCheck',
  steps: [{ kind: 'define', name: 'CMAKE_HAVE_LIBC_PTHREAD', value: '1' }],
};

/** These two are found by compiling a test, which a broken compiler fails too. */
export function failedTest(name: string, provider: Provider | undefined, build: Build): Verdict {
  if (name === 'Threads' && !build.facts.version('cuda') && build.setup.platform !== 'windows' && !build.setup.macos)
    return {
      confidence: 'possible',
      subject: name,
      cause:
        "CMake's test program for Threads did not build. Most often the project's flags, such as -Werror or a C++ option given to the C compiler, break the test.",
      fixes: [ASSUME_PTHREADS, READ_TEST],
    };
  // gcc brings its OpenMP, and clang does not.
  const apart = name !== 'Threads' && provider && !build.facts.version('gcc') && build.setup.platform !== 'windows';
  return {
    confidence: 'possible',
    subject: name,
    cause: `CMake's test program for ${name} did not build. The compiler or its flags may be at fault, rather than a missing package.`,
    fixes: apart ? [install([provider], build)[0], READ_TEST] : [READ_TEST],
  };
}
