import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXAMPLE_LOGS } from '../../../test/support/reports.js';
import { InputError } from '../../model/input-error.js';
import { renderJson } from '../../render/json.js';
import { renderText } from '../../render/text.js';
import { explain } from './explain.js';

const NO_SUCH_ARCHITECTURE = "nvcc fatal   : Unsupported gpu architecture 'compute_30'";

describe('with no matching rule', () => {
  const log = `[ 50%] Building CUDA object a.cu.o
a.cu(9): error: label "done" was referenced but not defined
a.cu(12): error: expected a "}"
2 errors detected in the compilation of "a.cu".
make: *** [Makefile:91: all] Error 2`;

  test('the first real error is shown, the rest is folded, and no cause is claimed', () => {
    expect(explain(log)).toMatchObject({
      outcome: 'failed',
      findings: [{ rule: null, confidence: 'possible', evidence: [{ line: 2 }], folded: { count: 3 } }],
    });
  });

  test('a wrapper that comes first is passed over', () => {
    expect(explain(`error: subprocess-exited-with-error\n\n${log}`).findings[0].evidence[0].line).toBe(4);
  });
});

describe('the outcome', () => {
  test('is incomplete where only wrappers are left, with what to run next', () => {
    const { outcome, findings } = explain(
      'make[1]: *** [Makefile:8: a.o] Error 1\nmake: *** [Makefile:2: all] Error 2',
    );
    expect(outcome).toBe('incomplete');
    expect(findings).toMatchObject([{ rule: null }]);
    expect(findings[0].fixes[0].summary).toMatch('-j1 V=1 VERBOSE=1 > build.log 2>&1');
  });

  test('is success where a probe failed and the build went on', () => {
    const log =
      'test.c:1:10: fatal error: aio.h: No such file or directory\ncompilation terminated.\nSuccessfully installed solver-1.0';
    expect(explain(log)).toMatchObject({ outcome: 'succeeded', findings: [] });
  });

  test('is not failure where a generator failed its trial and the next one passed', () => {
    const log = `-- Trying 'Ninja' generator
CMake Error: CMAKE_C_COMPILER not set, after EnableLanguage
-- Trying 'Ninja' generator - failure
-- Trying 'Visual Studio 17 2022 x64 v143' generator
-- Trying 'Visual Studio 17 2022 x64 v143' generator - success`;
    expect(explain(log).findings).toEqual([]);
    expect(explain(log.replace('- success', '- failure')).outcome).toBe('incomplete');
  });

  test('is failure where one target succeeded before another failed', () => {
    expect(
      explain('Build succeeded.\n    0 Error(s)\na.cpp(1): error C2143: syntax error\nBuild FAILED.').outcome,
    ).toBe('failed');
  });

  test("is not failure where CMake's own log says that its compiler test succeeded", () => {
    const log = 'Compiling the CXX compiler identification source file "CMakeCXXCompilerId.cpp" succeeded.';
    expect(explain(log).findings).toEqual([]);
    expect(explain(log.replace('succeeded', 'failed')).outcome).toBe('incomplete');
  });

  test('is unknown for prose', () => {
    expect(explain('It gives me an error and I do not know why.')).toMatchObject({ outcome: 'unknown', findings: [] });
  });
});

test.each([
  ['between words', 'gpu architecture', 'gpu\narchitecture'],
  ['in mid-word', 'architecture', 'archi\ntecture'],
])('an error with one wrap %s, at any width, is known by its rule', (_, whole, broken) => {
  const log = `/opt/toolchains/nvidia/bin/${NO_SUCH_ARCHITECTURE}`.replace(whole, broken);
  for (const margin of ['', '      ']) {
    expect(explain(log.replace(/^/gm, margin)).findings).toMatchObject([
      { rule: 'arch/removed', evidence: [{ line: 1, endLine: 2 }] },
    ]);
  }
});

test('an exception that Python ignored is no cause', () => {
  const log = 'Error in atexit._run_exitfuncs:\nValueError: I/O on closed file\nERROR: Failed building wheel for ext';
  expect(explain(log).outcome).toBe('incomplete');
});

test('independent failures are all listed, and a link that misses their output is not', () => {
  const { findings } = explain(`FAILED: a.cu.o
${NO_SUCH_ARCHITECTURE}
FAILED: b.cpp.o
b.cpp:4:1: error: expected ';' before '}' token
FAILED: solver
/usr/bin/ld: cannot find b.cpp.o: No such file or directory`);
  expect(findings.map(({ evidence }) => evidence[0].line)).toEqual([2, 4]);
});

test.each([
  [String.raw`D:\src\a.cu(3): error: expected a ";"`, { platform: 'windows' }],
  [
    String.raw`a.cu(3): error : expected a ";" [D:\b\CMakeFiles\cmTC_1.vcxproj]`,
    { launcher: 'cmake', generator: 'Visual Studio' },
  ],
  ['Building wheel for ext (setup.py)\n/usr/bin/ld: cannot find -lx', { platform: 'linux', launcher: 'pip' }],
])('%s shows how the build ran', (log, setup) => {
  expect(explain(log).setup).toMatchObject(setup);
});

describe('versions', () => {
  const first = (log, tool) => explain(log).toolchain[tool]?.[0];

  test.each([
    ['-- The CUDA compiler identification is NVIDIA 12.4.131', 'cuda', '12.4.131'],
    ['/usr/local/cuda-11.8/bin/nvcc -c a.cu', 'cuda', '11.8'],
    [String.raw`C:\VS\VC\Tools\MSVC\14.39.33519\include\vector(9): error C2059: x`, 'msvc', '19.39.33519'],
    ['/usr/include/c++/11/bits/stl_map.h:9:1: error: x', 'gcc', '11'],
    [String.raw`C:\PROGRA~2\VC\Tools\MSVC\1426~1.288\bin\link.exe`, 'msvc', '19.26'],
    ['Installed CUDA version 11.2 does not match the version torch was compiled with 11.7', 'torchCuda', '11.7'],
    ['#$ cudafe++ --c++17 --gnu_version=130300', 'gcc', '13.3.0'],
    ['CMake Error at /usr/share/cmake-3.22/Modules/X.cmake:1 (message):\n  no', 'cmake', '3.22'],
  ])('%s shows %s %s', (log, tool, version) => {
    expect(first(log, tool)).toMatchObject({ version, role: 'used' });
  });

  test("a tool's own statement outranks a person's", () => {
    const { toolchain } = explain('CUDA version: 12.8\n-- The CUDA compiler identification is NVIDIA 11.5.119');
    expect(toolchain.cuda).toMatchObject([
      { version: '11.5.119', role: 'used' },
      { version: '12.8', role: 'mentioned' },
    ]);
  });

  test('a search path shows nothing', () => {
    expect(first('PATH=/usr/local/cuda-11.8/bin:/usr/bin', 'cuda')).toBeUndefined();
  });

  test('of two builds in one input, the root cause has its own', () => {
    const build = (cuda, error) =>
      `-- The C compiler identification is GNU 11.4.0\n-- The CUDA compiler identification is NVIDIA ${cuda}\n${error}\n`;
    expect(first(build('12.2.91', NO_SUCH_ARCHITECTURE) + build('10.2.89', 'a.cu(1): error: no'), 'cuda').version).toBe(
      '12.2.91',
    );
  });
});

test.each([
  ['', 'empty'],
  [' \n\r\n', 'empty'],
  [Uint8Array.from({ length: 600 }, (_, n) => n * 37), 'binary'],
  [Buffer.from('ninja: build stopped', 'utf16le'), '--encoding utf-16le'],
])('input that is no text is refused (%#)', (input, reason) => {
  expect(() => explain(input)).toThrow(InputError);
  expect(() => explain(input)).toThrow(reason);
});

test('a legacy code page is read with its label', () => {
  const gbk = Buffer.concat([Buffer.from('a.cpp:1:1: '), Buffer.from('b4edcef3', 'hex'), Buffer.from(': x')]);
  expect(explain(gbk, { encoding: 'gbk' }).findings[0].evidence[0].text).toBe('a.cpp:1:1: 错误: x');
});

test('any shuffle of real lines and rubbish gets a report whose evidence lies inside it', () => {
  const real = fc.constantFrom(...Object.values(EXAMPLE_LOGS).flatMap((log) => log.split('\n')));
  const cut = fc
    .tuple(real, fc.nat(80), fc.boolean())
    .map(([line, at, head]) => (head ? line.slice(0, at) : line.slice(at)));
  fc.assert(
    fc.property(
      fc.array(fc.oneof(real, cut, fc.string({ unit: 'grapheme' })), { maxLength: 40, size: 'max' }),
      (parts) => {
        const log = ['log', ...parts].join('\n');
        for (const { line, endLine } of explain(log).findings.flatMap((finding) => finding.evidence)) {
          expect(line).toBeGreaterThan(0);
          expect(endLine - line).toBeLessThan(8);
          expect(endLine).toBeLessThanOrEqual(log.split('\n').length);
        }
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});

test('a host compiler that a command names is in use, unless it does not exist', () => {
  const gccAfter = (error) => explain(`nvcc -ccbin g++-9 -c a.cu\n${error}\n`).toolchain.gcc;
  expect(gccAfter('a.cu(9): error: expected a ";"')).toMatchObject([{ version: '9', role: 'used' }]);
  expect(gccAfter('g++-9: No such file or directory')).toBeUndefined();
  expect(gccAfter('bash: g++-9: command not found')).toBeUndefined();
});

test.each(Object.entries(EXAMPLE_LOGS))('a plain report of %s prints the same text and JSON', (_, log) => {
  const [plain, whole] = [explain(log, { plain: true }), explain(log)];
  expect([renderText(plain), renderJson(plain)]).toEqual([renderText(whole), renderJson(whole)]);
});
