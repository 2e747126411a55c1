// A real failure under each launcher, and the first fix that whybuild prints for it, pasted as it stands.
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { explain } from '../../../src/commands/explain/explain.js';
import { condaPrefix } from '../../support/toolchains.js';
import { commandsFor, project } from './project.js';

const tools = condaPrefix(
  'launchers',
  'python=3.12',
  'pip',
  'uv',
  'meson',
  'conan',
  'scikit-build-core',
  'setuptools',
  'autoconf',
);
const node = resolve(dirname(process.execPath), '..');
const nodeGyp = join(node, 'lib/node_modules/npm/node_modules/node-gyp/bin');
const ENVIRONMENT = { PATH: `${join(tools, 'bin')}:${process.env.PATH}`, PIP_NO_INDEX: '1', UV_OFFLINE: '1' };

/** It needs C++20, and the definition that each project chooses. */
const SOURCE = '#include <span>\nint chosen = CHOSEN;\nstd::span<int> all;\nint main() {}\n';
const lists = (...lines) => ['cmake_minimum_required(VERSION 3.16)', 'project(p CXX)', ...lines].join('\n');
const CMAKE_LISTS = lists('add_executable(app a.cpp)', 'target_compile_definitions(app PRIVATE CHOSEN=${CHOSEN})');
const SETUP =
  'from setuptools import *\nsetup(name="p", ext_modules=[Extension("p", ["a.cpp"], define_macros=[("CHOSEN", "1")])])';
const SCIKIT = '[build-system]\nrequires=[]\nbuild-backend="scikit_build_core.build"\n[project]\nname="p"\nversion="1"';
const CONANFILE = `from conan import ConanFile
from conan.tools.cmake import CMake, cmake_layout
class P(ConanFile):
    settings = "os", "arch", "compiler", "build_type"
    generators = "CMakeToolchain"
    def layout(self):
        cmake_layout(self)
    def build(self):
        CMake(self).configure({"CHOSEN": 1})
        CMake(self).build()
`;

const LAUNCHERS = [
  { launcher: 'compiler', command: 'g++ -DCHOSEN=1 -std=c++17 a.cpp', typedOnly: true },
  { launcher: 'nvcc', command: 'nvcc -DCHOSEN=1 -c a.cpp', typedOnly: true },
  { launcher: 'make', files: { Makefile: 'CXXFLAGS ?= -std=c++17 -DCHOSEN=1\na: a.cpp' }, command: 'make' },
  {
    launcher: 'cmake',
    files: { 'CMakeLists.txt': CMAKE_LISTS },
    before: 'cmake -S . -B build -DCHOSEN=1',
    command: 'cmake --build build',
  },
  {
    launcher: 'meson',
    files: { 'meson.build': "project('p', 'cpp')\nexecutable('app', 'a.cpp')" },
    before: 'meson setup build -Dcpp_args=-DCHOSEN=1',
    command: 'ninja -C build',
  },
  { launcher: 'setuptools', files: { 'setup.py': SETUP }, command: 'python setup.py build_ext' },
  { launcher: 'pip', files: { 'setup.py': SETUP }, command: 'pip wheel --no-build-isolation .' },
  {
    launcher: 'uv',
    files: { 'setup.py': SETUP },
    command: 'uv pip install --no-cache --no-build-isolation --target out .',
  },
  {
    launcher: 'pip',
    beneath: ' with scikit-build-core',
    files: { 'pyproject.toml': SCIKIT, 'CMakeLists.txt': CMAKE_LISTS },
    exported: { CMAKE_ARGS: '-DCHOSEN=1' },
    command: 'pip wheel --no-build-isolation .',
  },
  {
    launcher: 'conan',
    files: { 'conanfile.py': CONANFILE, 'CMakeLists.txt': CMAKE_LISTS },
    before: 'conan profile detect',
    command: 'conan build .',
    typedOnly: true,
  },
  {
    launcher: 'nodeGyp',
    files: {
      'binding.gyp':
        "{'targets':[{'target_name':'p','sources':['a.cpp'],'defines':['CHOSEN=1'],'cflags_cc':['-std=c++17']}]}",
    },
    command: `node ${nodeGyp}/node-gyp.js rebuild --nodedir=${node}`,
    bareOnly: true,
  },
];

/** Pastes the first fix, then builds again as before, unless the fix has done so. */
function mend(app, log, command, launcher) {
  const { setup, findings } = explain(log);
  expect(setup.launcher).toBe(launcher);
  const { commands } = findings[0].fixes[0];
  expect(commands, JSON.stringify(findings[0])).not.toEqual([]);
  const [program, verb] = command.split(' ');
  const builds = commands.at(-1).startsWith(program === 'cmake' ? `cmake ${verb}` : program);
  app.pass(...commands, builds ? '' : command);
}

describe.each(LAUNCHERS.map((each) => [each.launcher + (each.beneath ?? ''), each]))('%s', (_, given) => {
  const { launcher, files, before = '', command, exported, typedOnly, bareOnly } = given;
  const views = [...(bareOnly ? [] : ['with its command']), ...(typedOnly ? [] : ['alone'])];
  test.each(views)('a log %s gets a first fix that builds', (view) => {
    const app = project({ 'a.cpp': SOURCE, ...files }, { ...ENVIRONMENT, ...exported });
    const setUp = app.pass(before);
    const { status, output } = app.run(command);
    expect(status).not.toBe(0);
    mend(app, view === 'alone' ? setUp + output : `$ ${command}\n${output}`, command, launcher);
  });
});

test('make compiles its objects again with -fPIC, and leaves an edited header alone', () => {
  const app = project({
    'a.cpp': '#include "config.h"\nint count;\nint next() { return count += STEP + CHOSEN; }\n',
    'config.h': '#define STEP 2\n',
    Makefile: 'CXXFLAGS = -DCHOSEN=1\nliba.so: a.o\n\t$(CXX) -shared $^ -o $@\na.o: config.h\nconfig.h:\n\techo > $@\n',
  });
  mend(app, `$ make\n${app.run('make').output}`, 'make', 'make');
  expect(app.read('config.h')).toMatch('STEP 2');
});

describe('a library is added to the link', () => {
  const library =
    'echo "int answer(void) { return 42; }" | gcc -fPIC -xc -c - -o answer.o && ar rc libanswer.a answer.o';
  const MAIN = 'int answer(void);\nint main(void) { return answer() - 42; }\n';
  test.each([
    ['make', { Makefile: 'LDLIBS = -lm\na: a.c' }, 'make'],
    [
      'cmake',
      { 'CMakeLists.txt': lists('enable_language(C)', 'add_executable(a a.c)') },
      'cmake -S . -B build',
      'cmake --build build',
    ],
    [
      'autotools',
      { 'configure.ac': 'AC_INIT([p], [1])\nAC_PROG_CC\nAC_CHECK_FUNC([answer], [], [AC_MSG_ERROR([no answer])])' },
      './configure',
    ],
    [
      'cargo',
      {
        'Cargo.toml': '[package]\nname = "p"\nversion = "1.0.0"\nedition = "2021"',
        'src/main.rs': 'extern "C" { fn answer() -> i32; }\nfn main() { unsafe { answer(); } }',
      },
      'cargo build --offline',
    ],
  ])('by %s', (launcher, files, command, build = '') => {
    const app = project({ 'a.c': MAIN, ...files }, ENVIRONMENT);
    app.pass(library, launcher === 'autotools' ? 'autoconf' : '');
    const { status, output } = app.run(command, build);
    expect(status).not.toBe(0);
    const { setup } = explain(`$ ${command}\n${output}`);
    expect(setup.launcher).toBe(launcher);
    const steps = [
      { kind: 'searchFolder', for: 'library', folder: app.folder },
      { kind: 'link', libraries: ['answer'] },
    ];
    app.pass(...commandsFor(steps, setup, command), build);
  });
});

test.each([
  ['pip', 'pip wheel .'],
  ['uv', 'uv build --wheel --no-cache'],
])('%s lets a build see the environment, whether or not its command is known', (launcher, command) => {
  const app = project(
    { 'pyproject.toml': '[build-system]\nrequires=[]\nbuild-backend="setuptools.build_meta"' },
    ENVIRONMENT,
  );
  expect(app.run(command).status).not.toBe(0);
  app.pass(...commandsFor([{ kind: 'noBuildIsolation' }], { launcher }, command));
  app.pass(...commandsFor([{ kind: 'noBuildIsolation' }], { launcher }), command);
});

test('Conan adds flags and CMake variables to those of the profile', () => {
  const files = { 'conanfile.py': CONANFILE, 'CMakeLists.txt': lists('message("got ${CMAKE_CXX_FLAGS} ${A} ${B}")') };
  const app = project(files, ENVIRONMENT);
  const conf = `[conf]\ntools.build:cxxflags=['-DOLD']\ntools.cmake.cmaketoolchain:extra_variables={'A':'old'}`;
  app.pass('conan profile detect', `echo "${conf}" >> .conan/profiles/default`);
  const steps = [
    { kind: 'flags', for: 'cxx', flags: ['-DNEW'] },
    { kind: 'define', name: 'B', value: 'new' },
  ];
  expect(app.pass(...commandsFor(steps, { launcher: 'conan', cmake: true }, 'conan build .'))).toMatch(
    /got .*-DOLD -DNEW old new/,
  );
});

test.each(['gcc', 'nvcc'])("a script's own %s links a static library that it does not name", (compiler) => {
  const app = project({
    'own.c': 'int own(void) { return 0; }',
    'a.c': 'int own(void);\nint main(void) { return own(); }',
    'go.sh': `${compiler} -c a.c && ${compiler} a.o -L. -o app`,
  });
  app.pass('gcc -c own.c && ar rc libown.a own.o');
  expect(app.run('sh go.sh').output).toContain('undefined reference');
  const fix = commandsFor([{ kind: 'link', libraries: ['own'] }], {});
  app.pass(`export HOME="${app.folder}"`, ...fix, 'gcc -v', 'sh go.sh', './app');
});

const firstFixOf = (app, build) => explain(app.run(build).output).findings[0].fixes[0].commands;

test('a flag reaches a recipe that names no variable', () => {
  const app = project({ Makefile: 'a: a.cpp\n\tg++ -std=c++17 -DCHOSEN=1 a.cpp -o a', 'a.cpp': SOURCE });
  app.pass(...firstFixOf(app, 'make'), 'make');
});

test("a CMake project's own standard is raised from inside its build folder, without Git", () => {
  const text = lists('set(CMAKE_CXX_STANDARD 11)', 'add_compile_definitions(CHOSEN=1)', 'add_executable(app a.cpp)');
  const app = project({ 'src/CMakeLists.txt': text, 'src/a.cpp': SOURCE });
  app.pass('cmake -S src -B out');
  app.pass('cd out', ...firstFixOf(app, 'cd out && make'), 'make');
  expect(app.read('src/CMakeLists.txt')).toBe(text.replace('STANDARD 11', 'STANDARD 20'));
});
