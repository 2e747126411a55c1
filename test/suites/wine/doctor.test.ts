// The Windows code path: a real node.exe, reg.exe and file system, with stand-ins for the vendors' programs.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { CLI, scratch, whybuild } from '../../support/cli.js';
import { hostConfig, REGISTERED_TOOLKITS, SYSTEM_ENVIRONMENT } from '../../support/machines.js';
import { windowsNode, windowsPath, wine } from '../../support/wine.js';

const TOOLKIT = 'Program Files/NVIDIA GPU Computing Toolkit/CUDA/v12.6';
const STUDIO = 'Программы/Visual Studio 工具 (2022)';
const TOOLSET = `${STUDIO}/VC/Tools/MSVC/14.41.34120`;
const PROPS = `${STUDIO}/MSBuild/Microsoft/VC/v170/BuildCustomizations`;
const VSWHERE = 'Program Files (x86)/Microsoft Visual Studio/Installer/vswhere.exe';

let tools;
beforeAll(() => {
  // The prefix outlives a run, and one that was interrupted leaves its keys.
  wine(['reg', 'delete', REGISTERED_TOOLKITS, '/f']);
  wine(['reg', 'delete', SYSTEM_ENVIRONMENT, '/v', 'CUDA_PATH', '/f']);
  tools = mkdtempSync(join(tmpdir(), 'stand-in-'));
  const source = join(import.meta.dirname, 'stand-in.c');
  execFileSync('x86_64-w64-mingw32-gcc', ['-municode', source, '-o', join(tools, 'stand-in.exe')]);
});
afterAll(() => rmSync(tools, { recursive: true }));

function setRegistry(key, name, value) {
  expect(wine(['reg', 'add', key, '/v', name, '/d', value, '/f']).status).toBe(0);
  onTestFinished(() => void wine(['reg', 'delete', key, '/v', name, '/f']));
}

/** Visual Studio 2022, CUDA 12.6 and a GPU, in folders with spaces, brackets and other alphabets. */
function computer() {
  const drive = scratch();
  const at = (path) => windowsPath(join(drive, path));
  const write = (path, content = '') => {
    mkdirSync(dirname(join(drive, path)), { recursive: true });
    writeFileSync(join(drive, path), content);
  };
  const program = (path, answers = {}) => {
    write(path);
    copyFileSync(join(tools, 'stand-in.exe'), join(drive, path));
    for (const [argument, answer] of Object.entries(answers)) write(`${path}.${argument}`, answer);
  };
  const toolkit = (root, version, msvc) => {
    const answers = { '--version': `release ${version}, V${version}.85\n`, '--list-gpu-code': 'sm_75\nsm_89\n' };
    program(`${root}/bin/nvcc.exe`, answers);
    write(`${root}/include/cuda_runtime.h`);
    write(`${root}/include/crt/host_config.h`, hostConfig({ gcc: 13, msvc }).replaceAll('\n', '\r\n'));
  };

  toolkit(TOOLKIT, '12.6', '_MSC_VER < 1910 || _MSC_VER >= 1950');
  // The installer spells it HostX64, and whybuild asks for Hostx64.
  program(`${TOOLSET}/bin/HostX64/x64/cl.exe`);
  write(`${TOOLSET}/include/yvals_core.h`, '_EMIT_STL_ERROR(STL1002, "expected CUDA 12.4 or newer.");\r\n');
  write(`${PROPS}/CUDA 12.6.props`);
  write('Program Files (x86)/Windows Kits/10/Include/10.0.22621.0/ucrt/corecrt.h');
  const instance = {
    installationPath: at(STUDIO),
    installationVersion: '17.11.35327.3',
    productId: 'Microsoft.VisualStudio.Product.BuildTools',
  };
  // A localised description has been seen to hold bytes that are not UTF-8.
  const [before, after] = JSON.stringify([{ description: '#', ...instance }]).split('#');
  program(VSWHERE, { '-all': Buffer.concat([Buffer.from(before), Buffer.from([0xc3, 0xff]), Buffer.from(after)]) });
  program('driver/nvidia-smi.exe', { '--query-gpu=driver_version,name,compute_cap': '561.09, NVIDIA L4, 8.9\n' });

  function doctor(args, variables = {}) {
    const environment = {
      ProgramFiles: at('Program Files'),
      'ProgramFiles(x86)': at('Program Files (x86)'),
      Path: `"${at(`${TOOLKIT}/bin`).toUpperCase()}\\";${at('driver')};C:\\windows\\system32`,
      cuda_path_v12_6: at(TOOLKIT),
      ...variables,
    };
    // Wine sets the program folders itself, so they are replaced from inside.
    write('environment.cjs', `Object.assign(process.env, ${JSON.stringify(environment)});`);
    const ran = wine([
      windowsNode(),
      '-r',
      at('environment.cjs'),
      windowsPath(CLI),
      'doctor',
      '--format',
      'json',
      ...args,
    ]);
    expect(ran.stderr).toMatch(args.includes('--record') ? /^whybuild: saved / : /^$/);
    return { status: ran.status, ...JSON.parse(ran.stdout) };
  }
  return { drive, at, write, program, toolkit, doctor };
}

const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

test('a healthy computer is read, proved, and gets no findings', () => {
  const { drive, at, doctor } = computer();
  const report = doctor([]);
  expect(report).toMatchObject({ status: 0, findings: [], canBuild: true, canRun: true });
  expect(report.machine).toMatchObject({ platform: 'windows', unread: [], windowsSdks: ['10.0.22621.0'] });
  expect(report.machine.toolkits).toMatchObject([{ root: at(TOOLKIT), version: '12.6.85' }]);
  expect(readFileSync(join(drive, `${TOOLKIT}/bin/nvcc.exe.args`), 'utf8')).toContain(
    `[-ccbin][${at(`${TOOLSET}/bin/Hostx64/x64`)}][-gencode=arch=compute_89,code=sm_89][proof.cu]`,
  );
  expect(readFileSync(join(drive, `${VSWHERE}.args`), 'utf8')).toContain('[-products][*]');
});

test('a toolkit that only the registry knows is the one that Visual Studio takes', () => {
  const { at, write, toolkit, doctor } = computer();
  toolkit('elsewhere/cuda', '12.9', '_MSC_VER < 1910 || _MSC_VER >= 1950');
  write(`${PROPS}/CUDA 12.9.props`);
  expect(rulesOf(doctor(['--quick']))).toContain('vs/toolkit-dir-missing');

  setRegistry(`${REGISTERED_TOOLKITS}\\v12.9`, 'InstallDir', at('elsewhere/cuda'));
  const report = doctor(['--quick']);
  expect(report.selections[0]).toMatchObject({ consumer: 'visualStudio', toolkit: { root: at('elsewhere/cuda') } });
  expect(rulesOf(report)).toEqual(['toolkit/mixed-versions']);
});

test('a variable that the registry has and the terminal lacks shows an old terminal', () => {
  const { at, doctor } = computer();
  setRegistry(SYSTEM_ENVIRONMENT, 'CUDA_PATH', at(TOOLKIT));
  expect(rulesOf(doctor(['--quick'], { CUDA_PATH: '' }))).toEqual(['toolkit/stale-terminal']);
});

test('a program that hangs is unread, and a batch file can stand for Python', () => {
  const { at, write, doctor } = computer();
  write('driver/nvidia-smi.exe.hang');
  write('driver/python.bat', `@echo python=3.12.4 torch=${at('torch/__init__.py')}\r\n`);
  write('torch/version.py', "__version__ = '2.6.0+cu126'\r\ncuda = '12.6'\r\n");
  for (const header of ['thrust/version.h', 'cublas_v2.h', 'cusparse.h', 'cusolverDn.h'])
    write(`${TOOLKIT}/include/${header}`);
  const report = doctor(['--quick', '--timeout', '8']);
  expect(report).toMatchObject({ status: 0, canBuild: true, canRun: null });
  expect(report.machine.unread).toEqual([{ probe: 'gpu', reason: expect.stringContaining('did not answer in 8 s') }]);
  expect(report.machine.python.torch).toMatchObject({ version: '2.6.0', cuda: '12.6' });
});

test('a snapshot recorded on Windows gives the same findings on Linux', () => {
  const { drive, at, doctor } = computer();
  rmSync(join(drive, PROPS), { recursive: true });
  const there = doctor(['--quick', '--record', at('снимок.json')]);
  expect(there).toMatchObject({ status: 1, canBuild: false });
  expect(rulesOf(there)).toEqual(['vs/no-cuda-toolset']);

  const here = whybuild(['doctor', '--format', 'json', '--replay', join(drive, 'снимок.json')]);
  expect(JSON.parse(here.stdout).findings.map(({ cause }) => cause)).toEqual(there.findings.map(({ cause }) => cause));
});
