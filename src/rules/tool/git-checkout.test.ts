import { testRule } from '../../../test/support/rules.js';

testRule('tool/git-checkout', {
  fires: {
    'no tags': {
      log: 'fatal: No names found, cannot describe anything.\nconfigure.ac:2: error: AC_INIT should be called with package and version arguments',
      first: 'git fetch --tags',
    },
    'a ZIP of a Python package': {
      log: 'LookupError: setuptools-scm was unable to detect version for /src/tiny.',
      first: 'git clone',
    },
    "another user's checkout": {
      log: "fatal: detected dubious ownership in repository at '/src'\nmake: *** [Makefile:3: version.h] Error 128",
      first: 'safe.directory /src',
    },
    'a renamed branch': {
      log: `fatal: invalid reference: master
CMake Error at googletest-subbuild/googletest-populate-prefix/tmp/googletest-populate-gitclone.cmake:40 (message):
  Failed to checkout tag: 'master'`,
      first: 'GIT_TAG main',
    },
    'a lost commit': {
      log: `fatal: remote error: upload-pack: not our ref 0123456789012345678901234567890123456789
fatal: Fetched in submodule path 'ext/x', but it did not contain 0123456789012345678901234567890123456789. Direct fetching of that commit failed.`,
      first: '--remote',
    },
    'a patch': {
      log: `error: patch failed: src/a.c:20
error: src/a.c: patch does not apply`,
      first: 'core.autocrlf=false',
    },
    'an empty version': {
      log: `CMake Error at CMakeLists.txt:3 (project):
  VERSION ".." format invalid.`,
      first: 'git clone',
    },
    "the project's own words": {
      log: 'CMake Error at CMakeLists.txt:3 (message):\n  Could not determine the Frob version from git.',
      first: 'git fetch --tags',
    },
  },
  nearMisses: {
    'a build that went on':
      "fatal: not a git repository (or any of the parent directories): .git\nmain.c:3:5: error: 'VERSION' undeclared (first use in this function)",
  },
});
