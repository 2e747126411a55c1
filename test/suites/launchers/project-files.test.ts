// A setting that the project's files fix, a real failure, and the first fix pasted as it stands.
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { explain } from '../../../src/commands/explain/explain.js';
import { cmakePath, cudaRoot, gxxPath } from '../../support/toolchains.js';
import { project } from './project.js';

const withCuda = (version) => ({
  PATH: [join(cudaRoot(version), 'bin'), dirname(cmakePath('3.31')), process.env.PATH].join(':'),
  NVCC_CCBIN: gxxPath(13),
  CUDAHOSTCXX: gxxPath(13),
});

const KERNEL = '__global__ void fill(int *p) { *p = 1; }\n';
const TRACK = 'git init -q . && git add .';

const CASES = {
  'a list of numbers in a Makefile': {
    cuda: '12.9',
    files: {
      'k.cu': KERNEL,
      Makefile: 'SMS ?= 35 37 75\nk.o:\n\tnvcc $(foreach s,$(SMS),-gencode arch=compute_$(s),code=sm_$(s)) -c k.cu\n',
    },
    build: 'make',
  },
  'a list that CMakeLists.txt forces': {
    cuda: '13.2',
    files: {
      'k.cu': KERNEL,
      'CMakeLists.txt':
        'cmake_minimum_required(VERSION 3.18)\nproject(p CUDA)\nset(CMAKE_CUDA_ARCHITECTURES 50 61 75)\nadd_library(k k.cu)\n',
    },
    before: `${TRACK} && cmake -S . -B build`,
    build: 'cmake --build build',
  },
  "a toolkit's target that no one has looked for": {
    cuda: '12.9',
    files: {
      'a.c': 'int main() {}\n',
      'CMakeLists.txt':
        'cmake_minimum_required(VERSION 3.18)\nproject(p C)\nadd_executable(a a.c)\ntarget_link_libraries(a CUDA::cudart)\n',
    },
    build: 'cmake -S . -B build',
  },
  'a .cu file in a project without the language': {
    cuda: '12.9',
    files: {
      'k.cu': KERNEL,
      'CMakeLists.txt': 'cmake_minimum_required(VERSION 3.18)\nproject(p NONE)\nadd_library(gpu k.cu)\n',
    },
    build: 'cmake -S . -B build',
  },
  'warp functions without _sync': {
    cuda: '12.9',
    files: {
      'k.cu': '__global__ void sum(int *p) { *p = __shfl_down(*p, 1) + __any(*p); }\n',
      Makefile: 'k.o:\n\tnvcc -arch=sm_75 -c k.cu\n',
    },
    build: 'make',
  },
  'an option for another processor': {
    cuda: '12.9',
    files: { 'a.c': 'int a;\n', Makefile: 'CFLAGS = -O2 -mfpu=neon\na.o:\n' },
    build: 'make',
  },
  'a kernel template from another file': {
    cuda: '13.2',
    files: {
      'k.cu': 'template <int N> __global__ void fill(int *p) { *p = N; }\ntemplate __global__ void fill<1>(int *);\n',
      'main.cu': 'template <int N> __global__ void fill(int *p);\nint main() { fill<1><<<1, 1>>>(nullptr); }\n',
      Makefile: 'app: k.o main.o\n\tnvcc $^ -o app\n%.o: %.cu\n\tnvcc -c $<\n',
    },
    before: 'nvcc --version',
    build: 'make',
  },
};

test.each(Object.entries(CASES))('%s', (_, { cuda, files, before = 'true', build }) => {
  const { run, pass } = project(files, withCuda(cuda));
  const earlier = pass(before);
  const { status, output } = run(build);
  expect(status).not.toBe(0);
  const [fix] = explain(`${earlier}$ ${build}\n${output}`).findings[0].fixes;
  expect(fix.commands, output).not.toHaveLength(0);
  // A terminal goes on after a search that finds nothing.
  pass('set +e', ...fix.commands, build);
});

test('outside a project, the command changes nothing', () => {
  const { run, read } = project({ 'other/Makefile': 'ARCH = sm_30\n' });
  const refusal = "nvcc fatal   : Unsupported gpu architecture 'compute_30'";
  for (const log of [refusal, `${refusal}\nmake: *** [Makefile:3: k.o] Error 1`]) {
    const { commands } = explain(log, { shell: 'bash' }).findings[0].fixes[0];
    expect(commands.join()).toContain('sed -i');
    run(...commands);
  }
  expect(read('other/Makefile')).toBe('ARCH = sm_30\n');
});

test.each([
  ['12.9', '50', '5.0'],
  ['13.2', '75', '7.5'],
])('under CUDA %s only architectures change, to %s, and no earlier copy is overwritten', (cuda, sm, dotted) => {
  const lines = [
    ['NVCCFLAGS = -arch=sm_35 -std=c++20 -DTILE=30', `NVCCFLAGS = -arch=sm_${sm} -std=c++20 -DTILE=30`],
    ['SMS ?= 30 35 75 # 20 of them', `SMS ?= ${sm} ${sm} 75 # 20 of them`],
    ['set(CMAKE_CUDA_ARCHITECTURES 35-real;120-virtual)', `set(CMAKE_CUDA_ARCHITECTURES ${sm}-real;120-virtual)`],
    [
      "env['TORCH_CUDA_ARCH_LIST'] = '3.7+PTX;12.0;3.5'",
      `env['TORCH_CUDA_ARCH_LIST'] = '${dotted}+PTX;12.0;${dotted}'`,
    ],
    ['SEARCH_TIMEOUT=30'],
    ['ARCHIVE_DAYS=30'],
    ['COMPUTE_THREADS=20'],
    ['if(CUDA_ARCH VERSION_LESS 35)'],
    ['[ $ARCH == 35 ] && sleep 30'],
  ];
  const { pass, read } = project({
    'build.sh': lines.map(([before]) => `${before}\n`).join(''),
    'build.sh.orig': 'mine',
  });
  const [fix] = explain("nvcc fatal   : Unsupported gpu architecture 'compute_35'", { shell: 'bash' }).findings[0]
    .fixes;
  pass(TRACK, `PATH="${join(cudaRoot(cuda), 'bin')}:$PATH"`, ...fix.commands);
  expect(read('build.sh')).toBe(lines.map((line) => `${line.at(-1)}\n`).join(''));
  expect(read('build.sh.orig')).toBe('mine');
  expect(pass('cat build.sh.*.orig')).toContain('sm_35');
});

test('only the folders with the clashing library leave LD_LIBRARY_PATH', () => {
  const { pass } = project({ 'driver/libcuda.so.1': '', 'old cuda/libnvJitLink.so.12': '', 'mine/libmine.so': '' });
  const [fix] = explain(
    'ImportError: /v/lib/libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12',
  ).findings[0].fixes;
  expect(pass('LD_LIBRARY_PATH="driver:old cuda:mine"', ...fix.commands, 'echo "$LD_LIBRARY_PATH"')).toBe(
    'driver:mine\n',
  );
});
