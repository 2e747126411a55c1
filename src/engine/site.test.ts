import { expect, test } from 'vitest';
import { SITES, situationOf } from '../../test/support/installs.js';
import { linux } from '../../test/support/machines.js';
import { explain } from '../commands/explain/explain.js';
import { inspectMachine } from '../read/machine/inspect.js';
import { siteOfMachine } from './site.js';

const siteOf = (lines) => situationOf(lines).setup;

test.each([
  [SITES.ubuntu2204, { platform: 'linux', distribution: { id: 'ubuntu', release: '22.04' }, managers: ['apt'] }],
  ['FROM nvidia/cuda:12.4.1-devel-ubuntu20.04', { distribution: { release: '20.04' }, container: true }],
  ['FROM python:3.12-slim-bookworm', { distribution: { id: 'debian', release: '12' } }],
  ['g++ (Debian 12.2.0-14+deb12u1) 12.2.0', { distribution: { id: 'debian', release: '12' } }],
  [SITES.rocky9, { distribution: { id: 'rhel', release: '9' }, managers: ['dnf'] }],
  [`${SITES.rocky9}\n/opt/sdk/usr/lib/x86_64-linux-gnu/libz.a`, { managers: ['dnf'] }],
  ['/usr/lib/arm-linux-gnueabihf/libm.so', { managers: ['apt'] }],
  [SITES.mac, { macos: true }],
  [SITES.jetson, { jetson: true, arm: true }],
  [SITES.cluster, { cluster: true }],
  [SITES.dockerfile, { container: true, dockerfile: true }],
  ['root@9f2c:/src# make', { root: true }],
  [SITES.conda, { conda: true, condaPrefix: '/home/u/miniconda3/envs/ml', owners: { toolkit: 'conda' } }],
  ['-I/opt/conda/include/python3.11', { condaPrefix: '/opt/conda', owners: { python: 'conda' } }],
  [`${SITES.condaPython}\n/usr/local/cuda/bin/nvcc -c a.cu`, { owners: { python: 'conda', toolkit: 'system' } }],
  ['/data/cuda-12.4/bin/nvcc -c a.cu', { owners: { toolkit: 'unmanaged' } }],
  [
    '/p/.venv/lib/python3.12/site-packages/cmake/data/bin/cmake',
    { owners: { cmake: 'pip' }, python: '/p/.venv/bin/python' },
  ],
  ['torch.__version__  = 2.6.0+cu124', { owners: { torch: 'pip' } }],
  ['(Triggered at /opt/conda/conda-bld/pytorch_17/work/c10/a.cpp:7)', { owners: { torch: 'conda' } }],
  [SITES.embedded, { embeddedPython: true, python: String.raw`D:\Apps\Comfy UI\python_embeded\python.exe` }],
])('a log shows its site: %s', (lines, site) => {
  expect(siteOf(lines)).toMatchObject(site);
});

test.each([
  SITES.linux,
  'Install libssl-dev on Ubuntu or openssl-devel on Fedora, then run /usr/bin/make.',
  'Try: sudo apt-get install ninja-build, or brew install ninja. See /usr/share/doc.',
])('nothing is taken for Debian: %s', (lines) => {
  const { distribution, managers } = siteOf(lines);
  expect({ distribution, managers }).toEqual({});
});

test.each([
  [String.raw`(ml) PS D:\work> .\build.bat`, 'powershell'],
  [String.raw`D:\work> build.bat`, 'cmd'],
  ['C:/work/a.c\n    + CategoryInfo          : NotSpecified: (:) [], RemoteException', 'powershell'],
  [SITES.msys2, 'bash'],
  ['-- Building for: NMake Makefiles', 'cmd'],
  // What fails inside the image is mended inside the image.
  [`${String.raw`PS D:\work> docker build .`}\n/usr/bin/ld: warning: an executable stack`, 'bash'],
])('a log shows its shell: %s', (lines, shell) => {
  expect(situationOf(lines).shell).toBe(shell);
});

test("a machine's distribution takes the package manager of the one that it derives from", async () => {
  const inventory = await inspectMachine(linux().machine());
  const distribution = { id: 'linuxmint', release: '22', like: ['ubuntu'] };
  const python = { path: '/e/bin/python', version: '3.12', torch: { path: '/e', version: '2.8', installer: 'conda' } };
  const site = siteOfMachine({
    ...inventory,
    system: { ...inventory.system, distribution, managers: ['micromamba'] },
    environment: { CONDA_PREFIX: '/e' },
    python,
  });
  expect(site).toMatchObject({
    managers: ['apt', 'micromamba'],
    condaPrefix: '/e',
    owners: { python: 'conda', torch: 'conda' },
  });
});

test("the files that pip lists say nothing of the person's system", () => {
  const listed = ['win_amd64', 'win-amd64', 'manylinux_aarch64'].map(
    (tag) => `  Skipping link: No binaries permitted for pad: pad-1.0-cp311-cp311-${tag}.whl`,
  );
  const site = siteOf([...listed, '  creating build/temp.linux-x86_64-cpython-311'].join('\n'));
  expect(site.platform).toBe('linux');
  expect(site.arm).toBeUndefined();
});

test('the last letter of a folder before a colon is no drive', () => {
  const command = 'gcc -I/opt/cuda:/include -I/home/kim/miniconda3/include/python3.9 -c a.cpp';
  expect(siteOf(command).condaPrefix).toBe('/home/kim/miniconda3');
});

test.each([
  ["'cmake' 不是内部或外部命令，也不是可运行的程序", 'windows', 'cmd'],
  ['cmake : 无法将“cmake”项识别为 cmdlet、函数、脚本文件或可运行程序的名称。', 'windows', 'powershell'],
  ['Could not load library tile64_3.dll. Error code 126', 'windows', 'cmd'],
  [String.raw`..\lib\pad.h:7:2: error: 'width' was not declared in this scope`, 'windows', 'cmd'],
  ["cl : Command line error D8021 : invalid numeric argument '/Wextra'", 'windows', 'cmd'],
  ["invalid numeric argument '/Wextra'", 'windows', 'cmd'],
  ['/usr/lib/gcc/x86_64-pc-cygwin/11/../../../../x86_64-pc-cygwin/bin/ld: cannot find -lpad', 'windows', 'bash'],
  ['/usr/lib/gcc/x86_64-pc-msys/13.2.0/../../../../x86_64-pc-msys/bin/ld: cannot find -lpad', 'windows', 'bash'],
  ["/usr/bin/x86_64-w64-mingw32-ld: pad.o: undefined reference to `__imp_send'\ncollect2: error: ld", 'linux', 'bash'],
  ['OSError: /opt/pad/pad.dll: invalid ELF header', 'linux', 'bash'],
  ["ModuleNotFoundError: No module named 'pad.lib.core'", undefined, 'bash'],
])('the platform of %s', (lines, platform, shell) => {
  const situation = situationOf(lines);
  expect([situation.setup.platform, situation.shell]).toEqual([platform, shell]);
});

test("a source file's name says nothing of the processor", () => {
  expect(siteOf('/usr/bin/c++ -c src/blur-aarch64.cpp -o blur-aarch64.cpp.o').arm).toBeUndefined();
  expect(siteOf('/usr/bin/aarch64-linux-gnu-g++ -c src/blur-aarch64.cpp').arm).toBe(true);
});

test.each([
  [String.raw`..\src\tile.c:4:2: error: 'shade' was not declared in this scope`, 'windows', true],
  [String.raw`..\src\tile.c:4:2: error: use of undeclared identifier 'shade'`, 'windows', undefined],
  ['libtool: line 9: /ucrt64/bin/cc: Argument list too long', 'windows', undefined],
  ['$ x86_64-w64-mingw32-g++ tile.cpp -o tile.exe', 'linux', true],
  [String.raw`C:\tile> x86_64-w64-mingw32-g++ tile.cpp`, 'windows', true],
])('Windows, and gcc for it, show in: %s', (log, platform, mingw) => {
  const setup = siteOf(log);
  expect([setup.platform, setup.mingw]).toEqual([platform, mingw]);
});

test('cmd as the shell means Windows, unless the log shows another system', () => {
  expect(explain('error: askew', { shell: 'cmd' }).setup.platform).toBe('windows');
  expect(explain('/usr/bin/ld: askew', { shell: 'cmd' }).setup.platform).toBe('linux');
});
