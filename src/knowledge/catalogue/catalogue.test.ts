import { describe, expect, test } from 'vitest';
import { packagesOf, providerById, providerOf, providers } from './index.js';
import { ROWS_BY_TOPIC } from './rows/index.js';

const allRows = () => ROWS_BY_TOPIC.flatMap((rows) => rows());

const find = (kind, name) => providerOf({ kind, name });

test.each([
  ['header', 'curl/curl.h'],
  ['header', 'curl\\easy.h'],
  ['library', 'curl'],
  ['library', 'C:\\deps\\lib\\libcurl.lib'],
  ['sharedLibrary', 'libcurl.so.4'],
  ['sharedLibrary', 'libcurl-4.dll'],
  ['symbol', 'curl_easy_init'],
  ['symbol', '__imp__curl_easy_init'],
  ['symbol', 'curl_easy_init@CURL_OPENSSL_4'],
  ['package', 'CURL'],
  ['package', 'libcurl'],
  ['package', 'CURL::libcurl'],
  ['program', 'curl-config'],
])('one row answers the %s %s', (kind, name) => expect(find(kind, name)?.provider.id).toBe('curl'));

test.each([
  ['symbol', 'cublasLtMatmul', 'cublas', { unix: ['cublasLt'], windows: ['cublasLt'], target: 'CUDA::cublasLt' }],
  ['symbol', 'cusparseLtInit', 'cusparselt', { unix: ['cusparseLt'] }],
  ['symbol', 'cuInit', 'cuda-driver', { unix: ['cuda'] }],
  ['symbol', 'cv::cuda::GpuMat::release()', 'opencv-contrib', {}],
  ['symbol', 'operator new(unsigned long)', 'libstdc++', { unix: ['stdc++'] }],
  ['symbol', '__imp_RegOpenKeyExW', 'windows-sdk', { windows: ['advapi32'] }],
  ['symbol', '_closesocket@4', 'windows-sdk', { windows: ['ws2_32'] }],
  ['symbol', 'SymInitialize', 'windows-sdk', { windows: ['dbghelp'] }],
  ['library', 'cublas_static', 'cublas', { target: 'CUDA::cublas' }],
  ['header', 'cuda_fp8.h', 'cudart', { unix: ['cudart'] }],
])('the %s %s is linked from %s', (kind, name, id, link) =>
  expect(find(kind, name)).toMatchObject({ provider: { id }, link }),
);

test.each([
  ['header', 'gl\\GLU.h', 'glu'],
  ['header', 'Windows.h', 'windows-sdk'],
  ['program', 'g++-13', 'g++'],
  ['program', 'C:\\tools\\ninja.exe', 'ninja'],
  ['module', 'Cython.Build', 'cython'],
  ['macro', 'PKG_CHECK_MODULES', 'pkg-config'],
  ['package', 'Qt6Svg', 'qt6-svg'],
  ['sharedLibrary', 'VCRUNTIME140_1.dll', 'vc-redist'],
])('the %s %s comes from %s', (kind, name, id) => expect(find(kind, name)?.provider.id).toBe(id));

test.each([
  ['symbol', 'cudaSolve(float*, int)'],
  ['symbol', 'PyInit_mine'],
  ['name', 'Rectangle'],
  ['header', 'cuda_helpers.h'],
  ['header', 'cuda/kernels.h'],
  ['header', 'config.h'],
  ['header', 'Archive.h'],
  ['library', 'util'],
  ['library', 'mine'],
  ['module', 'utils'],
  ['package', 'constructor'],
])("the %s %s is the project's own", (kind, name) => expect(find(kind, name)).toBeUndefined());

test.each([
  ['header', 'cuda_fp8.h', '11.8', undefined],
  ['header', 'thrust/async/copy.h', undefined, '12.9'],
  ['sharedLibrary', 'cudart64_101.dll', '10.1', '10.1'],
  ['sharedLibrary', 'cudart64_92.dll', '9.2', '9.2'],
  ['sharedLibrary', 'cublas64_12.dll', '12', '12'],
  ['sharedLibrary', 'nvrtc64_112_0.dll', '11', '11'],
  ['sharedLibrary', 'libcudart-9335f6a2.so.12', '12', '12'],
  ['sharedLibrary', 'libcudart.so.11.0', '11', '11'],
  ['sharedLibrary', 'libcufft.so.11', '12', '12'],
  ['sharedLibrary', 'libcurand.so.10', '10', '13'],
])('the %s %s is in CUDA %s to %s', (kind, name, since, until) =>
  expect(find(kind, name)).toMatchObject({ since, until }),
);

test.each([
  ['cublas', 'apt', '12.6.85', ['libcublas-dev-12-6']],
  ['cublas', 'dnf', '12.6', ['libcublas-devel-12-6']],
  ['cublas', 'apt', undefined, undefined],
  ['cublas', 'apt', '12', undefined],
  ['cublas', 'pip', '12.6', ['nvidia-cublas-cu12']],
  ['cublas', 'pip', '13.0', ['nvidia-cublas']],
  ['cccl', 'apt', '13.2', ['cuda-cccl-13-2']],
  ['cccl', 'apt', '13.3', ['cccl-13-3']],
  ['cccl', 'conda', '13.3', ['cuda-cccl']],
  ['optix', 'apt', '12.6', undefined],
] as const)('%s for %s and CUDA %s', (id, source, cuda, names) =>
  expect(packagesOf(providerById(id), source, cuda)).toEqual(names),
);

describe('the rows', () => {
  const offers = allRows().flatMap((row) => [row, ...(row.also ?? [])].map((offer) => ({ ...offer, id: row.id })));
  const FIELDS = {
    headers: 'header',
    link: 'library',
    windowsLink: 'library',
    libraries: 'library',
    symbols: 'symbol',
    exports: 'symbol',
    programs: 'program',
    modules: 'module',
    macros: 'macro',
    cmake: 'package',
    pkgConfig: 'package',
    aliases: 'package',
  };
  const claims = offers.flatMap((offer) =>
    Object.entries(FIELDS).flatMap(([field, kind]) =>
      (offer[field]?.split(' ') ?? []).map((pattern) => ({ id: offer.id, kind, pattern })),
    ),
  );

  test('have different ids', () => expect(new Set(providers().map(({ id }) => id)).size).toBe(allRows().length));

  test('each answer for the names that they claim', () => {
    const example = (pattern) =>
      pattern
        .replace(/\[(.)[^[\]]*\]/g, '$1')
        .replace(/\(([^|()]*)(?:\|[^()]*)?\)/g, '$1')
        .replace('*', 'x');
    const lost = claims
      .map((claim) => ({ ...claim, answer: find(claim.kind, example(claim.pattern))?.provider.id }))
      .filter(({ id, answer }) => answer !== id);
    expect(lost).toEqual([]);
  });

  test('have patterns that match in linear time', () => {
    expect(claims.filter(({ pattern }) => pattern.split('*').length > 2)).toEqual([]);
  });

  test('have package names that a shell leaves alone', () => {
    const names = providers().flatMap(({ packages }) => Object.values(packages).flat());
    expect(names.filter((name) => !/^\w[\w.+@{}-]*$/.test(name))).toEqual([]);
  });
});
