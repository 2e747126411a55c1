// A real build fails, the first fix is pasted as printed, and the build is run again in the same shell.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../support/cli.js';
import { rootOf } from '../../support/rules.js';
import { cudaRoot, powershellPath } from '../../support/toolchains.js';

/** `shown` is the part of the output that the person pastes. */
function mend(files, build, rule, shown = (log) => log) {
  const cwd = scratch(files);
  const env = { HOME: scratch(), PATH: `${join(cudaRoot('12.6'), 'bin')}:/usr/bin:/bin` };
  const bash = (script) => spawnSync('bash', ['-c', `exec 2>&1\n${script}`], { cwd, env, encoding: 'utf8' });
  const failed = bash(build);
  expect(failed.status, failed.stdout).not.toBe(0);
  const root = rootOf(shown(failed.stdout), { shell: 'bash' });
  expect(root.rule).toBe(rule);
  const fix = root.fixes[0].commands.join('\n');
  expect(fix).not.toMatch(/sudo|micromamba/);
  const mended = bash(`${fix}\n${build}`);
  expect(mended.status, `${fix}\n${mended.stdout}`).toBe(0);
}

/** This machine's math.h, with the functions that a later glibc adds. */
const laterGlibc = (...names) => ({
  'libc/math.h': [
    '#pragma once\n#include_next <math.h>',
    ...names.map((name) => `extern "C" double ${name}(double) noexcept (true);`),
    ...names.map((name) => `extern "C" float ${name}f(float) noexcept (true);`),
    '',
  ].join('\n'),
  'main.cu':
    '#include <cuda_runtime.h>\n#include <cmath>\n__global__ void wave(double* a) { *a = sinpi(*a) + rsqrt(*a); }\nint main() {}\n',
  'CMakeLists.txt': 'cmake_minimum_required(VERSION 3.20)\nproject(wave CUDA)\nadd_executable(wave main.cu)\n',
});

const BY_HAND = 'nvcc -Xcompiler=-isystem,libc -isystem libc main.cu';

test.each([
  ['glibc 2.41', ['sinpi', 'cospi'], BY_HAND, undefined],
  ['glibc 2.42', ['sinpi', 'cospi', 'rsqrt'], BY_HAND, undefined],
  ['a paste without the path', ['sinpi', 'cospi'], BY_HAND, (log) => log.replace(/ \(declared at.*/g, '')],
  [
    'CMake',
    ['sinpi', 'cospi'],
    'export CPLUS_INCLUDE_PATH=$PWD/libc; cmake -S . -B build && cmake --build build',
    undefined,
  ],
])('a private math_functions.h mends %s, and the toolkit stays as it was', (_, names, build, shown) => {
  const header = join(cudaRoot('12.6'), 'targets/x86_64-linux/include/crt/math_functions.h');
  const before = readFileSync(header, 'utf8');
  mend(laterGlibc(...names), build, 'host/glibc-headers', shown);
  expect(readFileSync(header, 'utf8')).toBe(before);
});

test.each([
  ['int main() { throw 1; }', '-fno-exceptions'],
  ['#include <typeinfo>\nint main() { return typeid(int) == typeid(long); }', '-fno-rtti'],
  ['__float128 one = 1.0Q;\nint main() {}', '-std=c++17'],
  ['template <int N> struct Sum : Sum<N - 1> {};\ntemplate <> struct Sum<0> {};\nSum<1200> sum;\nint main() {}', ''],
])('a flag lifts the limit that stops %j', (source, flags) => {
  const Makefile = `main: main.cpp\n\tg++ ${flags} $(CXXFLAGS) main.cpp -o main\n`;
  mend({ 'main.cpp': source, Makefile }, 'make', 'host/flag-needed');
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
])('retargeting keeps a copy of a project in %s, and its encoding', (_, encode) => {
  const project = (toolset) => encode(`<!-- Größe -->\r\n<PlatformToolset>${toolset}</PlatformToolset>\r\n`);
  const cwd = scratch();
  writeFileSync(join(cwd, 'wave.vcxproj'), project('v120'));
  const log = "error MSB8020: The build tools for v120 (Platform Toolset = 'v120') cannot be found.";
  const [command] = rootOf(log, { shell: 'powershell' }).fixes[0].commands;
  spawnSync(powershellPath(), ['-NoProfile', '-Command', command], { cwd });
  expect(
    readdirSync(cwd)
      .sort()
      .map((name) => readFileSync(join(cwd, name))),
  ).toEqual([project('$(DefaultPlatformToolset)'), project('v120')]);
});
