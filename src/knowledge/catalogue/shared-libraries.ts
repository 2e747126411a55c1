// What the number in a shared library's name says of its release.
import type { Provider, Provision } from '../../model/provider.js';
import type { Version } from '../../model/version.js';
import { baseName } from '../../model/words.js';

/** The libraries whose number has not been the toolkit's since CUDA 11. */
const OWN_NUMBERS: Readonly<Record<string, { since: Version; until: Version }>> = {
  'cufft.11': { since: '12', until: '12' },
  'cufft.12': { since: '13', until: '13' },
  'cusparse.11': { since: '11', until: '11' },
  'cusparse.12': { since: '12', until: '13' },
  'cufft.10': { since: '10', until: '11' },
  'cusolver.11': { since: '11', until: '12' },
  'cusolver.12': { since: '13', until: '13' },
  'curand.10': { since: '10', until: '13' },
  'cupti.12': { since: '12', until: '12' },
  'cupti.13': { since: '13', until: '13' },
};

const NUMBERED_AS_TOOLKIT = /^(?:cudart|cublas|cublaslt|nvblas|nvrtc|nvjitlink|nvfatbin|npp[a-z]{1,5})$/;

/** In a DLL's name 101 is 10.1 and 92 is 9.2, but 12 is 12. */
const dotted = (digits: string): Version =>
  digits.length === 2 && digits < '50' ? digits : `${digits.slice(0, -1)}.${digits.slice(-1)}`;

/** Takes `cudart64_101.dll` or `libcublas.so.12`. */
export function cudaOfSharedLibrary(path: string): Pick<Provision, 'since' | 'until'> {
  const name = baseName(path).toLowerCase();
  // This one is numbered anew in every release.
  const exact = /^nvrtc-builtins64_(\d{3})\.dll$/.exec(name)?.[1];
  if (exact) return { since: dotted(exact), until: dotted(exact) };
  const builtins = /^libnvrtc-builtins\.so\.(\d{2}\.\d)$/.exec(name)?.[1];
  if (builtins) return { since: builtins, until: builtins };
  const unix = /^lib([a-z]{1,20})(?:-[\da-f]{8})?\.so\.(\d{1,2}(?:\.\d)?)/.exec(name);
  const windows = /^([a-z]{1,20})(?:32|64)?_(\d{2,3})[\d_.]{0,12}\.dll$/.exec(name);
  const stem = (unix ?? windows)?.[1];
  const number = windows?.[2] ? dotted(windows[2]) : unix?.[2];
  if (!stem || !number) return {};
  if (!NUMBERED_AS_TOOLKIT.test(stem)) return OWN_NUMBERS[`${stem}.${number.split('.', 1).join('')}`] ?? {};
  // From CUDA 11 on, a name serves a whole major release. cuBLAS and NPP began that in 10.1.
  const release = number.replace(/^(1[1-9]|[2-4]\d)\..*/, '$1');
  return { since: release, until: release };
}

/** Names that today's usual package lacks, and conda-forge's package and release that have them. */
const OTHER_RELEASES: readonly (readonly [RegExp, string, Version?])[] = [
  [/^lib(?:ssl|crypto)\.so\.1\.1$/, 'openssl', '1.1.1'],
  [/^lib(?:ssl|crypto)\.so\.1\.0\.0$/, 'openssl', '1.0.2'],
  [/^lib(?:ssl|crypto)\.so\.3$/, 'openssl', '3'],
  [/^libffi\.so\.6$/, 'libffi', '3.2'],
  [/^libffi\.so\.7$/, 'libffi', '3.3'],
  [/^lib(?:tinfo|ncurses|form|menu|panel)w?\.so\.5$/, 'ncurses', '5.9'],
  [/^libicu[a-z\d]{2,4}\.so\.(5[68]|6[4789]|7[02358])$/, 'icu'],
  [/^libgfortran\.so\.3$/, 'libgfortran', '3.0'],
  [/^libgfortran\.so\.4$/, 'libgfortran4', '7'],
  [/^libtiff\.so\.5$/, 'libtiff', '4.4'],
  [/^libtbb(?:malloc)?\.so\.2$/, 'tbb', '2020'],
  [/^libjpeg\.so\.8$/, 'libjpeg-turbo', '3'],
  [/^libjpeg\.so\.9$/, 'jpeg', '9'],
  [/^libreadline\.so\.([67])$/, 'readline'],
  [/^libcrypt\.so\.1$/, 'libxcrypt1', '4'],
  [/^libhdf5(?:_cpp)?\.so\.103$/, 'hdf5', '1.10.6'],
  // Ubuntu 24.04 and Debian 13 call theirs libaio.so.1t64.
  [/^libaio\.so\.1$/, 'libaio', '0.3'],
  [/^libxml2\.so\.2$/, 'libxml2', '2.13'],
  [/^libmpi(?:cxx|fort)?\.so\.12$/, 'mpich', '4'],
];

export function releaseWithFile(file: string): { provider: Provider; release: Version } | undefined {
  const [pattern, id, stated] = OTHER_RELEASES.find(([names]) => names.test(file)) ?? [];
  const release = stated ?? pattern?.exec(file)?.[1];
  if (!id || !release) return undefined;
  return { provider: { id, name: id, origin: 'thirdParty', packages: { conda: [id] } }, release };
}
