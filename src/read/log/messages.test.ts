import { describe, expect, test } from 'vitest';
import { logLines, rawLines } from '../input/lines.js';
import { parseMessages } from './messages.js';

const messagesOf = (log) => parseMessages(logLines(rawLines(log)));
const errorsOf = (log) => messagesOf(log).filter((message) => message.severity === 'error');

test.each([
  ['src/a.cpp:12:5: error: expected ;', { printer: 'gcc', file: 'src/a.cpp', fileLine: 12, body: 'expected ;' }],
  ['a.cu(7): error: identifier "n" is undefined', { printer: 'nvcc', file: 'a.cu', fileLine: 7 }],
  [
    String.raw`D:\p\a.cpp(3,10): fatal error C1083: Cannot open include file [D:\p\p.vcxproj]`,
    { printer: 'msvc', code: 'C1083', fileLine: 3, body: 'Cannot open include file', unit: String.raw`D:\p\p.vcxproj` },
  ],
  ['a.obj : error LNK2019: unresolved external symbol f', { printer: 'linker', code: 'LNK2019', file: 'a.obj' }],
  ['cl : Command line error D8021 : invalid numeric argument', { printer: 'msvc', code: 'D8021' }],
  ["nvcc fatal   : Unknown option '-x'", { printer: 'nvcc', body: "Unknown option '-x'" }],
  ['ptxas /tmp/a.ptx, line 9; fatal   : Unsupported .version', { printer: 'nvcc', fileLine: 9 }],
  ["/usr/bin/ld: a.o: undefined reference to `f()'", { printer: 'linker', body: "undefined reference to `f()'" }],
  ['/usr/bin/ld : ne peut pas trouver -lcudart', { printer: 'linker', file: '/usr/bin/ld' }],
  ['a.cu(2,9): error G0A1B2C3D: unknown type name', { fileLine: 2, body: 'unknown type name' }],
  ["It stops with error: 'Mesh' has no member named 'n'", { printer: 'gcc', body: "'Mesh' has no member named 'n'" }],
  ['meson.build:4:0: ERROR: Unknown compiler(s)', { printer: 'meson' }],
  ['/usr/bin/ld:k.cu:2: syntax error', { printer: 'linker', file: '/usr/bin/ld', body: 'k.cu:2: syntax error' }],
  ['/usr/bin/ld: cannot find -lcudart', { printer: 'linker', body: 'cannot find -lcudart' }],
  ["make[2]: *** No rule to make target 'x'.  Stop.", { printer: 'make', wrapper: undefined }],
  ['a.cpp:1:1: Fehler: »x« wurde nicht deklariert', { printer: 'gcc', fileLine: 1 }],
  ['a.cpp:1:1: 错误：x 未声明', { printer: 'gcc', body: 'x 未声明' }],
  ["ModuleNotFoundError: No module named 'x'", { printer: 'python', code: 'ModuleNotFoundError' }],
  ['Error\tC2065\tundeclared identifier\tsolver\tD:\\p\\a.cpp\t14\t', { code: 'C2065', fileLine: 14 }],
  ['/bin/sh: 1: nvcc: not found', { printer: 'unknown' }],
])('%s is an error', (line, fields) => {
  expect(errorsOf(line)).toMatchObject([fields]);
});

test.each([
  '-- Looking for error.h - not found',
  'g++ -Werror=return-type -c error.cpp',
  'I get this error:',
  'Yesterday I had an undefined reference to a kernel',
  'fatal: not a git repository (or any of the parent directories): .git',
  'make: *** [clean] Error 1 (ignored)',
  'Error (active)\tE0020\tidentifier "threadIdx" is undefined\tsolver\tD:\\p\\a.cu\t3',
  'std::error_code error::category();',
])('%s is no error', (line) => {
  expect(errorsOf(line)).toEqual([]);
});

test.each([
  ['make[1]: *** [CMakeFiles/Makefile2:83: all] Error 2', 'make'],
  ['ninja: build stopped: subcommand failed.', 'ninja'],
  ['collect2: error: ld returned 1 exit status', 'linker'],
  ['1 error detected in the compilation of "a.cu".', 'compiler'],
  ['error: subprocess-exited-with-error', 'pip'],
  ['RuntimeError: Error compiling objects for extension', 'torch'],
  ['x.targets(9,9): error MSB3721: The command "nvcc a.cu" exited with code 2.', 'msbuild'],
])('%s is only a wrapper', (line, wrapper) => {
  expect(errorsOf(line)).toMatchObject([{ wrapper }]);
});

describe('a CMake message', () => {
  test('is rejoined, and keeps its call stack apart', () => {
    const log = `CMake Error at cmake/Find.cmake:20 (message):
  Could not find the
  library.
Call Stack (most recent call first):
  CMakeLists.txt:4 (include)`;
    expect(errorsOf(log)).toMatchObject([
      {
        body: 'Could not find the library.',
        fileLine: 20,
        details: ['CMakeLists.txt:4 (include)'],
        span: { line: 1, endLine: 3 },
      },
    ]);
  });

  test('gives way to the compiler error that it quotes, wrapped and with a source echo', () => {
    const log = `CMake Error at CMakeLists.txt:2 (project):
  The output was:

  /opt/sdk/include/config.h:13:2:
  error: #error this compiler is
  too old

     13 | #error this compiler is too old
        |  ^~~~~
`;
    expect(errorsOf(log)).toMatchObject([
      { wrapper: 'cmake' },
      { body: '#error this compiler is too old', span: { line: 4, endLine: 6 }, wrapper: undefined },
    ]);
  });

  test('that is a warning quotes no error', () => {
    expect(errorsOf('CMake Warning at a.cmake:1 (message):\n  The output was:\n\n  a.c:1:1: error: no\n')).toEqual([]);
  });
});

test('an error gets its include chain, its source line and its command', () => {
  const log = `FAILED: a.o
/usr/bin/c++ -O2 -c a.cpp
In file included from a.cpp:1:
b.h:2:1: error: no such type
    2 | foo x;
      | ^~~`;
  expect(errorsOf(log)[1]).toMatchObject({
    command: '/usr/bin/c++ -O2 -c a.cpp',
    unit: 'a.o',
    details: ['In file included from a.cpp:1:', '2 | foo x;'],
  });
});

test('MSBuild nodes that print side by side keep their own runs', () => {
  const [first, other, second] = errorsOf(
    '1>a.cpp(1): error C2065: x\n2>b.cpp(1): error C2065: y\n1>a.cpp(2): error C2065: z',
  );
  expect(second.run).toBe(first.run);
  expect(other.run).not.toBe(first.run);
});

describe('a launcher', () => {
  const causesOf = (log) => errorsOf(log).filter(({ wrapper }) => !wrapper);

  test.each([
    [
      "  thread 'main' (217) panicked at build.rs:1:59:\n  cannot run protoc: Os { code: 2 }\n  stack backtrace:\n     0: unwind",
      { printer: 'cargo', file: 'build.rs', fileLine: 1, body: 'cannot run protoc: Os { code: 2 }' },
    ],
    [
      "thread 'main' panicked at '\n\nNo toolkit was found, and this crate\nneeds one.\n\nSet TOOLKIT_DIR.",
      { printer: 'cargo', body: 'No toolkit was found, and this crate needs one.' },
    ],
    ["thread 'main' panicked at 'no nvcc', build.rs:3:9\nCompiling b", { body: "no nvcc', build.rs:3:9" }],
    ['error occurred in cc-rs: failed to find tool "nvcc"', { printer: 'cargo', body: 'failed to find tool "nvcc"' }],
    [
      'error: linking with `cc` failed: exit status: 1\n  = note: rust-lld: error: unable to find library -lz',
      { printer: 'linker', body: 'unable to find library -lz' },
    ],
    [
      'sub/meson.build:2:0: ERROR: Dependency "z" not found',
      { printer: 'meson', file: 'sub/meson.build', fileLine: 2 },
    ],
    [
      "configure: error: in '/src/app':\nconfigure: error: The frobnicator could not be found on this system.  Make sure that it\nis in your PATH.\nSee 'config.log' for more details",
      {
        printer: 'configure',
        body: 'The frobnicator could not be found on this system. Make sure that it is in your PATH.',
      },
    ],
    ["ERROR: Package 'z/1.0' not resolved: No remote defined", { printer: 'conan' }],
    ['gyp ERR! build error\ngyp ERR! stack Error: not found: make', { printer: 'node', body: 'not found: make' }],
    ['ERR! OMG CMake is not installed.\nERR! OMG Process terminated: 1', { printer: 'node' }],
    [
      "ERROR: An error occurred during the fetch of repository 'sdk':\nError in fail: no SDK at /opt/sdk",
      { printer: 'bazel', body: 'no SDK at /opt/sdk' },
    ],
    [
      'error: No solution found when resolving dependencies\n  cause: Because z was not found',
      { printer: 'uv', body: 'No solution found when resolving dependencies cause: Because z was not found' },
    ],
    [
      '-- Running vcpkg install\nerror: the baseline has no entry for z\nCMake Error at vcpkg.cmake:9 (message):\n  vcpkg install failed.\n\nCMake Error: CMake was unable to find a build program',
      { body: 'the baseline has no entry for z' },
    ],
  ])('states one cause in %s', (log, fields) => {
    expect(causesOf(log)).toMatchObject([fields]);
  });

  test.each([
    "thread 'main' panicked at src/lib.rs:1098:5:\n\ncommand did not execute successfully, got: exit status: 1\n\nbuild script failed, must exit now",
    'ERROR: z/1.3: Error in build() method, line 80\n\tcmake.build()\n\tConanException: Error 2 while executing',
    'gyp ERR! stack Error: `make` failed with exit code: 2\ngyp ERR! not ok',
    'error: Failed to build `a`\n  cause: The build backend returned an error\n  cause: Call to `b.build_wheel` failed (exit status: 1)',
  ])('only passes on a failure in %s', (log) => {
    expect(errorsOf(log)).not.toEqual([]);
    expect(causesOf(log)).toEqual([]);
  });
});

test('an error that stops in mid-sentence is rejoined at any width', () => {
  const log = `/home/dev/projects/solver/src/kernels/reduce.cu(88): error: no instance of overloaded function "warp_sum" matches the\nargument list`;
  expect(errorsOf(log)[0].body).toMatch(/matches the argument list$/);
});
