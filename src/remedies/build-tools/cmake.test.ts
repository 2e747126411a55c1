import { expect, test } from 'vitest';
import { ARCHITECTURES, commands, define, fix, flags, GCC, TOOLKIT } from '../../../test/support/fixes.js';

const CMAKE = { launcher: 'cmake', cmake: true };
const STUDIO = { ...CMAKE, generator: 'Visual Studio 17 2022', platform: 'windows' };
const EXAMINE = '-U CMAKE_PLATFORM_INFO_INITIALIZED';
/** A new folder has nothing to forget. */
const NEW = { cache: {} };

test.each(['-DA=1', '-D A=1', '-DA:STRING=1', '"-DA=1 2"'])('%s is replaced, and the rest stays as typed', (old) => {
  expect(commands(define('A', '2'), { typed: `cmake .. ${old} -DAB="$HOME"` })).toEqual([
    'cmake .. -DAB="$HOME" -DA=2',
  ]);
});

test('Ninja takes no platform or toolset, and then chooses the toolkit by its path', () => {
  const typed = 'cmake -B out -G "Visual Studio 17 2022" -A x64 -Tcuda=12.1';
  const steps = [
    { kind: 'toolkit', root: 'D:\\cuda' },
    { kind: 'cmakeOption', option: '-G', value: 'Ninja' },
  ];
  expect(commands(steps, { typed, shell: 'cmd', setup: STUDIO, ...NEW })).toEqual([
    'set "PATH=D:\\cuda\\bin;%PATH%"',
    'cmake -B out -G Ninja -DCMAKE_CUDA_COMPILER=D:/cuda/bin/nvcc.exe',
  ]);
});

test('-T keeps the fields that the fix does not name, from the command or the cache', () => {
  const given = { typed: 'cmake -B out -T host=x64,cuda=12.1', shell: 'cmd', setup: STUDIO, ...NEW };
  expect(commands({ kind: 'hostCompiler', family: 'msvc', version: '19.29' }, given)).toEqual([
    'cmake -B out -T v142,host=x64,cuda=12.1,version=14.29',
  ]);
  const cached = { ...given, typed: 'cmake -B out', cache: { CMAKE_GENERATOR_TOOLSET: 'host=x64,cuda=12.1' } };
  expect(commands({ kind: 'toolkit', version: '12.6.2' }, cached)).toEqual([
    'cmake -B out -T host=x64,cuda=12.6 -U CMAKE_GENERATOR_TOOLSET',
  ]);
});

test('-T takes a folder only from CMake 3.21', () => {
  const step = { kind: 'toolkit', version: '11.8', root: 'D:\\cuda' };
  const given = { typed: 'cmake ..', shell: 'cmd', setup: STUDIO, ...NEW };
  expect(commands(step, given)).toEqual(['cmake .. -T cuda=D:/cuda']);
  expect(commands(step, { ...given, versions: { cmake: '3.16' } })).toEqual(['cmake .. -T cuda=11.8']);
});

test('a new toolkit corrects whatever still names the old one, and forgets before it defines', () => {
  const lines = commands(TOOLKIT, { typed: 'export CUDA_PATH=/old\ncmake -B b -DCUDAToolkit_ROOT=/old' });
  expect(lines.slice(0, 2)).toEqual(['export PATH="/opt/cuda/bin:$PATH"', 'export CUDA_PATH=/opt/cuda']);
  expect(lines[2]).toMatch(/^cmake -B b .*-U "CUDAToolkit_\*".* -DCUDAToolkit_ROOT=\/opt\/cuda$/);
});

test.each([
  [{ typed: 'cmake .. -DCMAKE_CXX_FLAGS="-g $MORE"' }, 'cmake .. "-DCMAKE_CXX_FLAGS=-g $MORE -x"'],
  [{ typed: 'cmake ..', cache: { CMAKE_CXX_FLAGS: '-g' } }, 'cmake .. "-DCMAKE_CXX_FLAGS=-g -x"'],
  [{ typed: 'cmake ..', ...NEW }, 'export CXXFLAGS="$CXXFLAGS -x"'],
  [{ typed: 'cmake ..' }, `cmake .. "-DCMAKE_CXX_FLAGS=$(sed -n 's/^CMAKE_CXX_FLAGS:[A-Z]*=//p' CMakeCache.txt) -x"`],
])('a flag joins those that are there: %j', (given, line) => {
  expect(commands(flags('cxx', '-x'), given)[0]).toBe(line);
});

test('without a command, only the existing folder is changed', () => {
  expect(fix(GCC, { setup: CMAKE })).toMatchObject({
    commands: ['export CUDAHOSTCXX=g++-12', expect.stringMatching(/^BUILT_DIR=/), `cmake "$BUILT_DIR" ${EXAMINE}`],
    summary: expect.stringContaining('your build folder'),
  });
  expect(commands(define('A', '1'), { setup: { ...CMAKE, buildFolder: '/w/out' } })).toEqual(['cmake /w/out -DA=1']);
});

test('a build command follows the configure step of its own folder', () => {
  expect(commands(define('A', '1'), { typed: 'make -C out -j8', setup: CMAKE })).toEqual([
    'cmake out -DA=1',
    'make -C out -j8',
  ]);
});

test('a variable that CMake reads once takes the place of its entry', () => {
  expect(commands({ kind: 'setEnv', name: 'CXX', value: 'g++' }, { typed: 'cmake .. -DCMAKE_CXX_COMPILER=x' })).toEqual(
    ['export CXX=g++', `cmake .. -U CMAKE_CXX_COMPILER ${EXAMINE}`],
  );
});

test('FindCUDA is given no CMAKE_CUDA_ variable', () => {
  const steps = [ARCHITECTURES, { kind: 'standard', year: 17 }, { kind: 'separableCompilation' }, GCC];
  const lines = commands(steps, { typed: 'cmake .. -DCUDA_ARCH_BIN=3.5', setup: { ...CMAKE, findCuda: true } }).join(
    '\n',
  );
  expect(lines).not.toMatch('CMAKE_CUDA_');
  expect(lines).toMatch(
    /-std=c\+\+17[\s\S]*CUDA_ARCH_BIN=8\.0;8\.6.*CUDA_SEPARABLE_COMPILATION=ON.*CUDA_HOST_COMPILER=g\+\+-12/,
  );
});

test('a flag that every object must share, and that CMake cannot track, has the objects compiled again', () => {
  expect(commands(flags('nvcc', '-rdc=true'), { setup: { ...CMAKE, generator: 'Ninja' } })).toEqual([
    'export NVCC_APPEND_FLAGS="$NVCC_APPEND_FLAGS -rdc=true"',
    expect.stringMatching(/^BUILT_DIR=/),
    'find -H "$BUILT_DIR" -type f -name "*.o" -exec touch -t 198001020000 "{}" +',
  ]);
});

test("under MinGW, a library joins Windows' own", () => {
  const setup = { ...CMAKE, platform: 'windows', mingw: true };
  const link = { kind: 'link', libraries: ['winmm'] };
  expect(commands(link, { shell: 'cmd', setup, typed: 'cmake ..', cache: {} })).toEqual([
    expect.stringMatching(/CXX_STANDARD_LIBRARIES=-lkernel32 .* -lwinmm"$/),
  ]);
  expect(commands(link, { shell: 'cmd', setup }).at(-1)).toMatch(
    /^for .*findstr \/b CMAKE_CXX_STANDARD_LIBRARIES: .* do cmake "%BUILT_DIR%" "-DCMAKE_CXX_STANDARD_LIBRARIES=%b -lwinmm"$/,
  );
});
