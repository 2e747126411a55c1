// First fixes that search the disk or move a file are pasted, in a home folder with copies that they must pass over.
// Debian packages: gcc make cmake binutils
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explain } from '../../../src/commands/explain/explain.js';
import { scratch } from '../../support/cli.js';

const SOURCES = {
  'app/main.c': 'int plot(void); int main(void) { return plot(); }\n',
  'app/plot.c': 'int plot(void) { return 0; }\n',
  'app/other.c': 'int other(void) { return 0; }\n',
  'app/Makefile': 'app: main.o plot.o other.o\n\tgcc $^ -o $@\n',
  'app/CMakeLists.txt':
    'cmake_minimum_required(VERSION 3.18)\nproject(demo C)\nadd_library(plot plot.c)\nadd_executable(app main.c other.c)\ntarget_link_libraries(app plot)\n',
  'conda/conda-meta/history': '',
  'venv/pyvenv.cfg': '',
};

/** No test may install anything. */
const PRELUDE = 'exec 2>&1\nsudo() { echo "asked to install"; }\napt-file() { :; }';

function run(home, script) {
  const env = { PATH: '/usr/bin:/bin', HOME: home };
  const options = { cwd: join(home, 'app'), env, encoding: 'utf8' } as const;
  const { status, stdout } = spawnSync('bash', ['-c', `${PRELUDE}\n${script}`], options);
  return { passed: status === 0, output: stdout };
}

function pasted(prepare, build) {
  const home = scratch(SOURCES);
  const prepared = run(home, `set -e\n${prepare}`);
  expect(prepared.passed, prepared.output).toBe(true);
  const { passed, output } = run(home, build);
  expect(passed, output).toBe(false);
  const { commands } = explain(output, { shell: 'bash' }).findings[0].fixes[0];
  return run(home, `${commands.join('\n')}\n${build}`);
}

const library = (source, file, ...folders) =>
  folders
    .map((folder) => `mkdir -p ${folder} && gcc -shared -fPIC ${source} -Wl,-soname,${file} -o ${folder}/${file}`)
    .join('\n');

const UNWANTED = ['~/Downloads/viz', '~/.local/share/Trash/files', '~/conda/lib', '~/venv/lib/site-packages/viz'];
const PROGRAM = `${library('plot.c', 'libvizkit.so.2', '.')}\ngcc main.c libvizkit.so.2 -o app\nrm libvizkit.so.2`;

test('a shared library is found in a folder with a space, and named', () => {
  const { passed, output } = pasted(`${PROGRAM}\n${library('plot.c', 'libvizkit.so.2', '~/"my sdk"/lib')}`, './app');
  expect(passed, output).toBe(true);
  expect(output).toMatch(/^Found .*my sdk\/lib\/libvizkit\.so\.2$/m);
});

test('downloads, the trash and other environments are passed over', () => {
  const { passed, output } = pasted(`${PROGRAM}\n${library('plot.c', 'libvizkit.so.2', ...UNWANTED)}`, './app');
  expect(passed, output).toBe(false);
  expect(output).toContain('asked to install');
});

test('the active conda environment is searched', () => {
  const home = scratch(SOURCES);
  const { output } = run(home, `${PROGRAM}\n${library('plot.c', 'libvizkit.so.2', ...UNWANTED)}\n./app`);
  const { commands } = explain(output, { shell: 'bash' }).findings[0].fixes[0];
  expect(run(home, `CONDA_PREFIX=~/conda\n${commands.join('\n')}\n./app`).passed).toBe(true);
});

test.each([
  ['a static library', 'gcc -c plot.c\nmkdir ~/viz\nar rc ~/viz/libvizkit.a plot.o', 'gcc main.c -lvizkit'],
  ['a library with only a numbered name', library('plot.c', 'libcufile.so.0', '~/viz'), 'gcc main.c -lcufile'],
  ['a header', 'mkdir -p deps/vizkit\ntouch deps/vizkit/plot.h', 'echo "#include <vizkit/plot.h>" >a.c; gcc -c a.c'],
  [
    'the copy that has a symbol',
    `${library('plot.c', 'libvizkit.so.2', 'new')}\n${library('other.c', 'libvizkit.so.2', 'old')}\ngcc main.c new/libvizkit.so.2 -Wl,-rpath,$PWD/old -o app`,
    './app',
  ],
])('%s is found', (_, prepare, build) => {
  const { passed, output } = pasted(prepare, build);
  expect(passed, output).toBe(true);
  expect(output).toContain('Found ');
});

test.each([
  ['a cut object beside an empty one', 'make\nrm app\ntruncate -s 100 plot.o\n: >main.o', 'make'],
  ['an object of zeros', 'make\nrm app\nhead -c 999 /dev/zero >plot.o', 'make'],
  [
    'a cut archive',
    'cmake -B build\ncmake --build build\nrm build/app\ntruncate -s 100 build/libplot.a',
    'cmake --build build',
  ],
])('%s is made again', (_, prepare, build) => {
  const { passed, output } = pasted(prepare, build);
  expect(passed, output).toBe(true);
});
