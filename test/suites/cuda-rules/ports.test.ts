// A real build fails on something that a release removed. The first fix is pasted, and the build must then pass.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, scratch, whybuild } from '../../support/cli.js';
import { cudaRoot, gxxPath } from '../../support/toolchains.js';

const nvcc = (cuda, flags = '') => `${join(cudaRoot(cuda), 'bin/nvcc')} -ccbin ${gxxPath(11)} ${flags} -c src/a.cu`;
const gcc = (cuda) => `gcc -I. -I${join(cudaRoot(cuda), 'targets/x86_64-linux/include')} -c src/a.c`;

function mend(files, build, prepare = 'git init -q && git add .') {
  const cwd = scratch(files);
  const bash = (script) => spawnSync('bash', ['-c', `exec 2>&1\n${script}`], { cwd, encoding: 'utf8' });
  const failed = bash(`${prepare}; ${build}`);
  expect(failed.status, failed.stdout).not.toBe(0);
  const [report] = jsonLines(whybuild(['--format', 'json', '-'], { input: failed.stdout }).stdout);
  const fix = report.findings[0].fixes[0].commands.join('\n');
  expect(fix, failed.stdout).toContain('perl');
  const mended = bash(`${fix}\n${build}`);
  expect(mended.status, `${fix}\n${mended.stdout}`).toBe(0);
  expect(readdirSync(join(cwd, 'src')).join(' ')).toContain('.orig');
  return (file) => readFileSync(join(cwd, file), 'utf8');
}

const FIELDS = `#include <cuda_runtime.h>
struct Card { int clockRate; struct cudaDeviceProp all[2]; };
#define TWICE(x) ((x) * 2)
int rate(struct Card *card, const struct cudaDeviceProp *p, int i) {
  card->clockRate = TWICE(p->clockRate) + card->all[i].memoryClockRate;
  if (p->computeMode == cudaComputeModeDefault && p->deviceOverlap) return p->kernelExecTimeoutEnabled;
  return card->clockRate;
}
`;

test.each([
  ['src/a.cu', () => nvcc('13.2')],
  ['src/a.c', () => gcc('13.2')],
])("fields of cudaDeviceProp in %s, beside another structure's", (file, build) => {
  expect(mend({ [file]: FIELDS }, build())(file)).toContain('return card->clockRate;');
});

test("CUB's functors, in a header of another folder too", () => {
  const reduce = (op) => `cub::BlockReduce<float, 32>().Reduce(*x, ${op})`;
  mend(
    {
      'lib/top.cuh': `#include <cub/block/block_reduce.cuh>\n__device__ float top(float *x) { return ${reduce('::cub::Max{}')}; }\n`,
      'src/a.cu': `#include "../lib/top.cuh"\n__global__ void k(float *x) { *x = ${reduce('cub::Sum()')} + ${reduce('cub::Min()')}; }\n`,
    },
    nvcc('13.2'),
  );
});

test("Thrust's functor bases, outside Git", () => {
  const source = `#include <thrust/functional.h>
#include <thrust/tuple.h>
struct First : public thrust::unary_function<thrust::tuple<int, int>, int> { int operator()(int x) { return x; } };
template <class T> struct Add
  : thrust::binary_function<T, T, T>
{ T operator()(T a, T b) { return a + b; } };
`;
  mend({ 'src/a.cu': source }, nvcc('13.2'), 'true');
});

test("a header of Thrust's own", () => {
  mend({ 'src/a.cu': '#include <thrust/system/cuda/detail/guarded_cuda_runtime_api.h>\n' }, nvcc('12.6'));
});

test('an atomicAdd whose specifiers are on the line before, for old and new GPUs', () => {
  const source = `static __inline__ __device__
double atomicAdd(double *at, double x) { if (x) { *at += x; } return *at; }
__global__ void k(double *x) {
  atomicAdd(x, 1.0);
}
`;
  mend({ 'src/a.cu': source }, nvcc('12.6', '-gencode arch=compute_70,code=sm_70 -gencode arch=compute_52,code=sm_52'));
});

test('warp functions without a mask', () => {
  mend({ 'src/a.cu': '__global__ void k(int *x) { *x = __shfl_down(*x, 1) + __any(*x); }\n' }, nvcc('13.2'));
});
