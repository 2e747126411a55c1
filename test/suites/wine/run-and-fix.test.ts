// run and fix on a real Windows node.exe and cmd.exe, with batch files for builds.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, scratch } from '../../support/cli.js';
import { windowsNode, windowsPath, wine } from '../../support/wine.js';

const batch = (...lines) => ['@echo off', ...lines, ''].join('\r\n');
const failUnless = (condition, log) => batch(`if ${condition} exit /b 0`, `type "%~dp0${log}"`, 'exit /b 1');

function folder(files) {
  const cwd = scratch({ 'tmp/.keep': '', ...files });
  const at = (path) => windowsPath(join(cwd, path));
  const whybuild = (args, variables = {}) => {
    // Wine sets these itself, so they are replaced from inside.
    const environment = {
      TEMP: at('tmp'),
      TMP: at('tmp'),
      Path: `${at('my tools')};C:\\windows\\system32`,
      ...variables,
    };
    writeFileSync(join(cwd, 'environment.cjs'), `Object.assign(process.env, ${JSON.stringify(environment)});`);
    return wine([windowsNode(), '-r', at('environment.cjs'), windowsPath(CLI), ...args], { cwd });
  };
  const fix = (args, variables) =>
    JSON.parse(whybuild(['fix', '--format', 'json', '--shell', 'cmd', ...args], variables).stdout);
  return { cwd, at, whybuild, fix };
}

test.each(['build.cmd', 'build.bat'])('run finds %s on PATH, and passes its arguments, output and status', (name) => {
  const { cwd, whybuild } = folder({
    [`my tools/${name}`]: batch(
      'echo [%~1] [%~2]',
      "echo nvcc fatal   : Unsupported gpu architecture 'compute_35' 1>&2",
      'exit /b 7',
    ),
  });
  const ran = whybuild(['run', '--log', 'kept.log', '--shell', 'cmd', '--', 'build', 'a b', 'c']);
  expect(ran.status).toBe(7);
  expect(ran.stdout).toMatch(/^\[a b\] \[c\]\r\n[\s\S]*arch\/removed/);
  expect(ran.stderr).toContain('compute_35');
  expect(readFileSync(join(cwd, 'kept.log'), 'utf8')).toContain('[a b] [c]');
});

test("fix turns vcpkg's hook off, and its script works in cmd", () => {
  const { cwd, fix } = folder({
    'build.cmd': failUnless('"%VcpkgEnabled%"=="false"', 'link.log'),
    'link.log': String.raw`link.exe /OUT:viewer.exe "D:\vcpkg\installed\x64-windows\lib\*.lib" viewer.obj
zstd.lib(pool.c.obj) : error LNK2038: mismatch detected for 'RuntimeLibrary': value 'MD_DynamicRelease' doesn't match value 'MDd_DynamicDebug' in viewer.obj [D:\viewer\viewer.vcxproj]
`,
  });
  const { verified, script } = fix(['--', 'build.cmd']);
  expect([verified, script]).toEqual([true, 'set "VcpkgEnabled=false"\nbuild.cmd']);
  writeFileSync(join(cwd, 'pasted.cmd'), batch(...script.split('\n')));
  expect(wine(['cmd', '/c', 'pasted.cmd'], { cwd }).status).toBe(0);
  expect(readdirSync(join(cwd, 'tmp'))).toEqual(['.keep']);
});

test('fix loads vcvars64.bat where cl.exe is not on PATH', () => {
  const studio = 'Программы/Visual Studio (2022)';
  const vswhere = 'x86/Microsoft Visual Studio/Installer/vswhere.exe';
  const { cwd, at, fix } = folder({
    'build.cmd': failUnless('exist "%VSINSTALLDIR%mark"', 'nvcc.log'),
    'nvcc.log': "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH\r\n",
    [`${studio}/VC/Auxiliary/Build/vcvars64.bat`]: batch('set "VSINSTALLDIR=%~dp0"'),
    [`${studio}/VC/Auxiliary/Build/mark`]: '',
    [`${studio}/VC/Tools/MSVC/14.41.34120/bin/Hostx64/x64/cl.exe`]: '',
  });
  mkdirSync(dirname(join(cwd, vswhere)), { recursive: true });
  execFileSync('x86_64-w64-mingw32-gcc', [
    '-municode',
    join(import.meta.dirname, 'stand-in.c'),
    '-o',
    join(cwd, vswhere),
  ]);
  const instance = {
    installationPath: at(studio),
    installationVersion: '17.11.1',
    productId: 'Microsoft.VisualStudio.Product.BuildTools',
  };
  writeFileSync(join(cwd, `${vswhere}.-all`), JSON.stringify([instance]));
  const report = fix(['--', 'build.cmd'], { 'ProgramFiles(x86)': at('x86') });
  expect(report).toMatchObject({ verified: true, changes: [{ rule: 'host/cl-not-found' }] });
  expect(report.script).toMatch(/vcvars64\.bat"\nset "DISTUTILS_USE_SDK=1"\nbuild\.cmd$/);
});

test('fix tries floorf on a copy, and saves the patch for the script to apply', () => {
  const source = '// \xb2\xe2\xca\xd4\r\nfloat down(float x) { return floor(x); }\r\n';
  const { cwd, fix } = folder({
    'kernel.cu': Buffer.from(source, 'latin1'),
    'build.js': `if (!require('fs').readFileSync('kernel.cu', 'latin1').includes('floorf(')) {
      console.log(require('path').resolve('kernel.cu') + '(2): error: calling a __host__ function("__floorf") from a __global__ function("down") is not allowed');
      process.exit(1);
    }`,
  });
  const { verified, script } = fix(['--', windowsPath(windowsNode()), 'build.js']);
  expect([verified, script]).toEqual([true, expect.stringMatching(/^git -C .* apply .*fix\.patch\n/)]);
  expect(readFileSync(join(cwd, 'kernel.cu'), 'latin1')).toBe(source);
  const [kept] = readdirSync(join(cwd, 'tmp')).filter((name) => existsSync(join(cwd, 'tmp', name, 'fix.patch')));
  execFileSync('git', ['apply', '--ignore-whitespace', join('tmp', kept, 'fix.patch')], { cwd, stdio: 'ignore' });
  expect(readFileSync(join(cwd, 'kernel.cu'), 'latin1')).toBe(source.replace('floor', 'floorf'));
});

test('--timeout ends a batch file, and removes the scratch folder', () => {
  const { cwd, fix } = folder({ 'build.cmd': batch(':again', 'goto again') });
  expect(fix(['--timeout', '10', '--', 'build.cmd'])).toMatchObject({ verified: false, limit: 'time' });
  expect(readdirSync(join(cwd, 'tmp'))).toEqual(['.keep']);
});
