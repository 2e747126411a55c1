// Real linkers fail, and the commands that whybuild prints must then make the same build pass.
// Debian packages: g++ make cmake binutils
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explain } from '../../../src/commands/explain/explain.js';
import { scratch } from '../../support/cli.js';
import { condaPrefix, cudaRoot, gxxPath } from '../../support/toolchains.js';

function run(cwd, script) {
  const cuda = cudaRoot('12.9');
  const env = { ...process.env, CUDA: cuda, CUDACXX: join(cuda, 'bin/nvcc'), CUDAARCHS: '75' };
  const { status, stdout } = spawnSync('bash', ['-ec', `exec 2>&1\n${script}`], { cwd, env, encoding: 'utf8' });
  return { passed: status === 0, output: stdout };
}

function failure(files, script) {
  const folder = scratch(files);
  const { passed, output } = run(folder, script);
  expect(passed, output).toBe(false);
  return { folder, output, root: explain(output, { shell: 'bash' }).findings[0] };
}

const project = (languages, body) => `cmake_minimum_required(VERSION 3.18)\nproject(demo ${languages})\n${body}\n`;
const CMAKE = 'cmake -S . -B build\ncmake --build build';
const MAIN = 'int work(); int main() { return work(); }\n';
const WORK = 'int calls; int work() { return calls++; }\n';
const TWICE = '__device__ float twice(float x) { return 2 * x; }\n';
const KERNEL =
  '__device__ float twice(float); __global__ void k(float* x) { *x = twice(*x); }\nint work() { k<<<1, 1>>>(0); return 0; }\n';

test.each([
  [
    'link/undefined-symbol',
    {
      'main.c': '#include <math.h>\nint main(int count, char** words) { return pow(count, 1.5) < 0; }\n',
      'CMakeLists.txt': project('C', 'add_executable(app main.c)'),
    },
    CMAKE,
  ],
  [
    'link/fpic',
    {
      'work.cpp': WORK,
      'main.cpp': MAIN,
      'CMakeLists.txt': project(
        'CXX',
        'add_library(work STATIC work.cpp)\nadd_library(all_ SHARED main.cpp)\ntarget_link_libraries(all_ work)',
      ),
    },
    CMAKE,
  ],
  [
    'link/device-link-missing',
    {
      'twice.cu': TWICE,
      'k.cu': KERNEL,
      'main.cpp': MAIN,
      'CMakeLists.txt': project('CXX CUDA', 'add_executable(app main.cpp k.cu twice.cu)'),
    },
    CMAKE,
  ],
  [
    'link/device-link-missing',
    {
      'twice.cu': TWICE,
      'k.cu': KERNEL,
      'main.cpp': MAIN,
      'CMakeLists.txt': project(
        'CXX CUDA',
        'add_library(k STATIC k.cu twice.cu)\nset_target_properties(k PROPERTIES CUDA_SEPARABLE_COMPILATION ON)\n' +
          'add_executable(app main.cpp)\nadd_dependencies(app k)\ntarget_link_libraries(app $<TARGET_FILE:k> $ENV{CUDA}/lib/libcudadevrt.a $ENV{CUDA}/lib/libcudart.so)',
      ),
    },
    CMAKE,
  ],
  [
    'link/driver-stub-missing',
    {
      'driver.c': 'int cuInit(void) { return 0; }\n',
      'work.c': 'int cuInit(void); int work(void) { return cuInit(); }\n',
      'main.c': MAIN,
      'CMakeLists.txt': project(
        'C',
        'add_executable(app main.c)\ntarget_link_libraries(app ${CMAKE_SOURCE_DIR}/libwork.so)',
      ),
    },
    // The stand-in's soname is one that no real driver has, so the test also holds on a machine with a GPU.
    `gcc -shared -fPIC driver.c -Wl,-soname,libcuda.so.0 -o stub.so\ngcc -shared -fPIC work.c stub.so -o libwork.so\n${CMAKE}`,
  ],
  [
    'link/undefined-symbol',
    {
      'work.cpp': 'extern "C" int work() { static int* p = new int(0); return *p; }\n',
      'main.c': MAIN,
      Makefile: 'app: main.o work.o\n\tgcc $(LDFLAGS) -Wl,--as-needed $^ -o $@\n',
    },
    'make',
  ],
  [
    'link/cxx-abi',
    {
      'io.cpp':
        '#include <string>\nnamespace cv { int imread(const std::string& s) { return s.size(); } int imwrite(const std::string&) { return 0; } }\n',
      'main.cpp':
        '#include <string>\nnamespace cv { int imread(const std::string&), imwrite(const std::string&); } int main() { return cv::imread("") + cv::imwrite(""); }\n',
      Makefile: 'app: main.o\n\tg++ main.o io.a -o $@\n',
    },
    'g++ -D_GLIBCXX_USE_CXX11_ABI=0 -c io.cpp\nar rc io.a io.o\nmake -B',
  ],
])('%s: its first fix mends build %#', (rule, files, script) => {
  const { folder, output, root } = failure(files, script);
  expect(root.rule, output).toBe(rule);
  const commands = root.fixes[0].commands.join('\n');
  const again = run(folder, `${commands}\n${script}`);
  expect(again.passed, `${commands}\n${again.output}`).toBe(true);
});

const linkers = () => ({
  bfd: '-fuse-ld=bfd',
  gold: '-fuse-ld=gold',
  lld: `-fuse-ld=lld -B${condaPrefix('lld', 'lld')}/bin`,
});
const SOURCES = {
  'main.cpp': MAIN,
  'work.cpp': WORK,
  'gpu.cpp': 'extern "C" int cufftPlan1d(); int work() { return cufftPlan1d(); }\n',
};

test.each(
  ['bfd', 'gold', 'lld'].flatMap((linker) =>
    [
      ['link/undefined-symbol', 'main.cpp', 'work()'],
      ['link/duplicate-symbol', 'main.cpp work.cpp work.cpp', /calls|work\(\)/],
      ['link/library-missing', 'main.cpp work.cpp -lnosuch', '-lnosuch'],
      ['link/cuda-symbol-undefined', 'main.cpp gpu.cpp', 'cuFFT'],
      ['link/fpic', '-fno-pic -shared work.cpp', '.o was compiled'],
    ].map((row) => [linker, ...row]),
  ),
)('%s: %s', (linker, rule, args, cause) => {
  const { output, root } = failure(SOURCES, `g++ ${linkers()[linker]} ${args}`);
  expect(root.rule, output).toBe(rule);
  expect(root.cause, output).toMatch(cause);
});

test("a newer gcc's object names that gcc", () => {
  const files = {
    'main.cpp': MAIN,
    'work.cpp': '#include <string>\nint work() { std::string s; return s.replace(0, 0, "a").size(); }\n',
  };
  const { output, root } = failure(
    files,
    `${gxxPath(14)} -std=c++20 -c work.cpp\n${gxxPath(11)} -static-libstdc++ main.cpp work.o`,
  );
  expect(root.rule, output).toBe('link/libstdcxx-version');
  expect(root.cause).toContain('gcc 13 or newer');
});
