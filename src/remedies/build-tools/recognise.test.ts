import { expect, test } from 'vitest';
import { explain } from '../../commands/explain/explain.js';

const ERROR = "a.cpp:3:6: error: 'x' was not declared in this scope";
const CONFIGURED = '-- The CXX compiler identification is GNU 12.2.0';

test.each([
  ['uv', '  × Failed to build `thing==1.0`\nrunning build_ext'],
  ['pip', `Building wheel for thing (pyproject.toml) ... error\n${CONFIGURED}`],
  ['setuptools', 'running build_ext'],
  ['torchJit', 'Using /home/me/.cache/torch_extensions/py312_cu126 as PyTorch extensions root...'],
  ['cargo', `error: failed to run custom build command for \`a-sys v0.1.0\`\n${CONFIGURED}`],
  ['nodeGyp', 'gyp info using node-gyp@10.1.0\nmake: *** [a.o] Error 1'],
  ['conan', `zlib/1.3: Calling build()\n${CONFIGURED}`],
  ['meson', '[1/2] Compiling C++ object app.p/a.cpp.o'],
  ['autotools', "configure: error: in '/w':"],
  ['make', 'See config.log\nconfig.status: creating Makefile\nmake[1]: Entering directory'],
  ['cmake', `Building wheel for a (setup.py) ... done\nSuccessfully installed a-1\n${CONFIGURED}`],
  ['cmake', '$ pip install ninja\n$ cmake -B build\n$ make -C build'],
  ['cmake', 'Linking CXX shared module grid.so'],
  ['make', '$ pip install numpy\n$ make'],
  ['nvcc', '$ nvcc --version\n$ nvcc a.cu'],
  ['setuptools', 'See also "/tmp/tmpab3_9xyz/build/CMakeFiles/CMakeOutput.log".'],
  ['cmake', 'See also "/tmp/mine/build/CMakeFiles/CMakeOutput.log".'],
  ['go', '/tmp/go-build42/b001/_x002.o: warning: relocation in read-only section'],
  [undefined, '$ nvcc --version'],
])('%s: %s', (launcher, log) => {
  expect(explain(`${log}\n${ERROR}`).setup.launcher).toBe(launcher);
});

test('FindCUDA counts only where CMake does not compile CUDA itself', () => {
  const found = `${CONFIGURED}\n-- Found CUDA: /usr/local/cuda (found version "12.1")\n${ERROR}`;
  expect(explain(found).setup.findCuda).toBe(true);
  expect(explain(`-- The CUDA compiler identification is NVIDIA 12.1.105\n${found}`).setup.findCuda).toBeUndefined();
});

test.each([
  ['mingw', "C:\\p\\a.c:9: undefined reference to `send@16'", true],
  ['mingw', "/p/a.c:9: undefined reference to `f'", undefined],
  ['nvcc', `nvcc -O2 -c a.cpp\n${ERROR}`, true],
  ['nvcc', `nvcc --version\n${ERROR}`, undefined],
  ['buildFolder', `See also "/w/out/CMakeFiles/CheckCUDA/CMakeFiles/CMakeError.log".\n${ERROR}`, '/w/out'],
])('%s in %s', (field, log, value) => {
  expect(explain(log).setup[field]).toBe(value);
});

test("the build folder is the project's, and not a dependency's", () => {
  const log = ['/w/out', '/w/out/_deps/x-subbuild'].map((folder) => `-- Build files have been written to: ${folder}`);
  expect(explain([...log, ERROR].join('\n')).setup.buildFolder).toBe('/w/out');
});
