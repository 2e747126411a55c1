import { expect, test } from 'vitest';
import { explain } from '../commands/explain/explain.js';
import { withEveryEdit } from './edits.js';

test('a syntax error gives way to a finding on the same source line, and on no other', () => {
  const log = (line) =>
    [
      "D:\\p\\pad.h(12,40): error C2059: syntax error: '('",
      `D:\\p\\pad.h(${line},9): error C2039: 'TensorIOMode': is not a member of 'nvinfer1'`,
    ].join('\n');
  expect(explain(log(12)).findings[0].rule).toBe('toolkit/tensorrt-version');
  expect(explain(log(30)).findings[0].evidence[0].line).toBe(1);
});

test('an edit reaches each place that needs the same one, once', () => {
  const edit = (line, replace = 'b') => ({ kind: 'replaceInSource', file: 'a.c', line, find: 'a', replace });
  const remedy = (step) => ({ summary: `Edit line ${step.line}.`, effect: 'keepsProduct', steps: [step] });
  const others = [edit(1), edit(2), edit(2), edit(3, 'c')].map(remedy);
  expect(withEveryEdit([remedy(edit(1))], others)[0].steps).toEqual([edit(1), edit(2)]);
});

test('a guess that only follows from a failed configure step does not stand before it', () => {
  const guess = 'Makefile:2: conf/local.mak: No such file or directory';
  const { findings } = explain(`ERROR: failed checking for tile.\n${guess}`);
  expect(findings[0].evidence[0].line).toBe(1);
});

test.each([
  ["tile.cpp:4:2: error: label 'done' used but not defined", 'git pull --ff-only'],
  ['KeyError: 7\nERROR: Failed building wheel for tilepad', 'tilepad'],
])('where no rule knows the error, later code is the first thing to try: %s', (log, words) => {
  const [{ rule, fixes }] = explain(log).findings;
  expect(rule).toBeNull();
  expect(JSON.stringify(fixes[0])).toContain(words);
});

test("a linker's error in rustc's note is an error", () => {
  expect(explain('note: /usr/bin/ld: cannot find -lz').findings[0].cause).toContain('-lz');
});

test('a CMake error that is understood comes before one of the same run that is not', () => {
  const odd = 'CMake Error at CMakeLists.txt:3 (shade):\n  shade went askew';
  const known = 'CMake Error at CMakeLists.txt:9 (message):\n  Could NOT find ZLIB (missing: ZLIB_LIBRARY)';
  expect(explain(`${odd}\n\n${known}`).findings[0].cause).toContain('ZLIB');
  expect(explain(`${odd}\n\n-- Configuring incomplete, errors occurred!\n${known}`).findings[0].rule).toBeNull();
});

test('an echoed line that holds the real message accounts for the error above it', () => {
  const log = `yvals_core.h(9,1): error: static assertion failed: Error in C++ Standard Library usage.
_EMIT_STL_ERROR(STL1000, "Unexpected compiler version, expected Clang 19.0.0 or newer.");`;
  expect(explain(log).findings.map(({ rule }) => rule)).toEqual(['host/compiler-too-old']);
});

test.each([
  'configure.ac:7: shade is askew\nautoreconf: automake failed with exit status: 1',
  "tile.s: Fatal error: can't close tile.o",
  'tile.go:4:2: undefined: shade',
])('an error is seen in: %s', (log) => {
  expect(explain(log)).toMatchObject({ outcome: 'failed', findings: [{ evidence: [{ line: 1 }] }] });
});
