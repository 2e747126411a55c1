// Whose file an error lies in. Outside the project's tree it shows a mismatch of versions or settings, and no place to edit.
import type { Message } from '../model/message.js';

export type FileOwner =
  | 'project'
  /** Another project's sources, kept in this one's tree. */
  | 'vendored'
  /** A dependency that is installed, or that the build fetched. */
  | 'library'
  | 'torch'
  /** The interpreter's own headers. */
  | 'python'
  /** Node.js's and V8's headers, and nan's. */
  | 'node'
  /** The toolkit, with the Thrust, CUB and libcu++ in it. */
  | 'cuda'
  | 'rocm'
  | 'cmake'
  /** Each with its standard library and intrinsics. `msvc` has MSBuild's files too. */
  | 'gcc'
  | 'clang'
  | 'msvc'
  | 'windowsSdk'
  /** The C library's and the kernel's headers. */
  | 'libc'
  /** No file, or one that a compiler made for itself. */
  | 'unknown';

const VENDOR_FOLDER =
  /(?:^|[\\/])((?:third[_-]?party|3rd[_-]?party|3rd|extern|externals?|ext|vendor|deps|dependencies|submodules?|subprojects|contrib)[\\/]{1,2}[\w+][\w+.-]{0,79})/gi;

/** `third_party/glm`: the innermost folder on the path where projects keep other people's code. */
export const vendoredFolder = (path: string): string | undefined =>
  [...path.matchAll(VENDOR_FOLDER)].at(-1)?.[1]?.replace(/[\\/]+/, '/');

/** Of a path in lower case with forward slashes. The first that fits counts. */
const LAYOUTS: readonly [FileOwner, RegExp][] = [
  ['unknown', /^<|tmpxft_|\.cudafe1\.|\/cc\w{6}\.s$/],
  ['cmake', /\/(?:share\/cmake(?:-[\d.]{1,8}|\d)?|cmake\/[\d.]{1,8})\/modules\//],
  ['cuda', /buildcustomizations\/cuda /],
  [
    'msvc',
    /msvc\/14\.[\d.]{1,12}\/(?:atlmfc\/)?include\/|studio 1\d\.0\/vc\/include\/|\/msbuild\/(?:microsoft|current)/,
  ],
  ['windowsSdk', /windows kits\//],
  ['clang', /\/c\+\+\/v1\/|\/clang\/[\d.]{1,8}\/include\//],
  ['gcc', /include\/(?:[\w-]{1,40}\/)?c\+\+\/|\/gcc\/[\w.-]{1,40}\/[\d.]{1,8}\/include/],
  [
    'torch',
    /torch\/(?:lib\/)?include\/|torch\/share\/cmake\/|-packages\/torch\/|\/include\/(?:torch\/csrc|aten|c10)\//,
  ],
  [
    'cuda',
    /\/cuda(?:[-/]v?[\d.]{1,8})?\/(?:bin\/\.\.\/)?include\/|targets\/\w{1,10}-linux\/include\/|nvidia\/\w{1,20}\/(?:bin\/\.\.\/)?include\/|usr\/include\/cuda\w{0,30}\.h/,
  ],
  ['node', /\/include\/node\/|\/node_modules\/nan\/|^\.\.\/(?:\.\.\/)?nan\//],
  ['rocm', /\/rocm(?:[-/][\d.]{1,8})?\/(?:hip\/)?include\//],
  [
    'libc',
    /(?:usr|glibc[^/]{0,30}|mingw\w{0,4}|ucrt64)\/include\/(?:[\w-]{1,30}-(?:gnu|musl)\w{0,6}\/)?(?:(?:bits|sys|gnu|linux|asm)\/|(?:std(?:lib|io|int)|math|wchar|strings?|complex|pthread|unistd|features|signal|time)\.h)|include\/(?:[\w-]{1,30}-gnu\w{0,6}\/)?bits\//,
  ],
  ['python', /\/include\/python\d\.\d{1,2}[a-z]?\/|\/python-?3\d{1,2}\/include\//],
];

/** Wherever the toolkit lies. A project may bring its own copies, too. */
const TOOLKIT_FOLDER = /include\/(?:crt|cccl|thrust|cub|cuda\/std)\//;

const INSTALLED =
  /^\/usr\/(?:local\/)?(?:include|lib\w{0,2}|share)\/|-packages\/|\/_deps\/|vcpkg[^/]{0,12}\/(?:installed\/)?[\w-]{1,40}\/(?:include|share)\/|\/vcpkg\/(?:buildtrees|scripts|ports)\/|\/\.conan2?\/|\/\.cargo\/(?:registry|git)\/|^\/(?:nix\/store|opt\/homebrew|opt\/ros)\/|(?:\/envs\/[^/]{1,80}|(?:conda|forge)\d?)\/(?:library\/)?(?:include|lib\/cmake)\/|\/msys64\/\w{1,12}\/include\//;

/** Judged by the path alone, so a bare name counts as the project's. */
export function whoseFile(file: string | undefined): FileOwner {
  if (file === undefined) return 'unknown';
  const path = file.toLowerCase().replace(/[\\/]+/g, '/');
  const owner = LAYOUTS.find(([, layout]) => layout.test(path))?.[0];
  if (owner) return owner;
  if (TOOLKIT_FOLDER.test(path)) return 'cuda';
  if (INSTALLED.test(path)) return 'library';
  return vendoredFolder(path.replace(/[^/]{1,255}$/, '')) ? 'vendored' : 'project';
}

/** Whether the file is in the project's tree, where a person may edit it. */
export const isEditable = (file: string | undefined): boolean => ['project', 'vendored'].includes(whoseFile(file));

const GENERATED =
  /(?:^|\/)(?:(?:cmake-)?build[\w.-]{0,30}\/(?:include\/)?\w{0,30}(?:config|version)\.h(?:pp)?$|CMakeFiles\/|generated\/|(?:moc|qrc)_\w{1,80}\.cpp$)|_autogen\/|\.pb\.(?:h|cc)$/;

/** The next build may write such a file again, so an edit is no cure. */
export const isGenerated = (file = ''): boolean => GENERATED.test(file.replace(/[\\/]+/g, '/'));

/** The file of a compiler's error, if a person may edit it. */
export function editableSource({ file, fileLine, severity, printer }: Message): string | undefined {
  const compiled = printer === 'gcc' || printer === 'nvcc' || printer === 'msvc';
  return compiled && severity === 'error' && fileLine !== undefined && isEditable(file) ? file : undefined;
}

/** For a sentence such as "The error lies in one of ...'s own files". */
export const OWNER_NAMES: Readonly<Record<FileOwner, string>> = {
  project: 'the project',
  vendored: 'a bundled dependency',
  library: 'a dependency',
  torch: 'PyTorch',
  python: 'Python',
  cuda: 'the CUDA toolkit',
  node: 'Node.js',
  rocm: 'ROCm',
  cmake: 'CMake',
  gcc: 'GCC',
  clang: 'Clang',
  msvc: 'Visual Studio',
  windowsSdk: 'the Windows SDK',
  libc: 'the C library',
  unknown: 'the build',
};
