import { expect, test } from 'vitest';
import { isOwnCode } from './own-code.js';

const jobIn = (names, { status = '', unpushed = '' } = {}) => ({
  cwd: '/work/blur',
  source: '/work/blur',
  machine: {
    platform: 'linux',
    environment: {},
    realPath: async (path) => path,
    exists: async (path) => names.some((name) => path === `/work/blur/${name}`),
    list: async () => names,
    run: async (_, args) => ({ status: 0, stdout: args.includes('status') ? status : unpushed, stderr: '' }),
  },
});

test.each([
  ['a bare folder', jobIn(['blur.cpp']), true],
  ['an unpacked archive', jobIn(['LICENSE', 'blur.cpp']), undefined],
  ['a clone with a build folder', jobIn(['.git'], { status: '?? build/\n' }), false],
  ['a changed source', jobIn(['.git'], { status: ' M src/blur.cu\n' }), true],
  ['a commit that no remote has', jobIn(['.git'], { unpushed: 'abc123\n' }), true],
])('whose code is %s', async (_, job, expected) => {
  expect(await isOwnCode(job)).toBe(expected);
});
