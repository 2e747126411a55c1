// Where a log gives away the versions in use.
import { capabilityOfGpuName, GPU_NAME, GPU_NAME_SIGNS } from '../../knowledge/gpu-names.js';
import { compilerOfToolset, VISUAL_STUDIOS } from '../../knowledge/msvc.js';
import type { Role, Tool } from '../../model/facts.js';
import type { Version } from '../../model/version.js';

/** Lower is trusted more. 0: the tool's own statement. 1: a path in a command or message. 2: a side remark. */
export type Directness = number;

/** The pattern's first group is the version. */
type Source = [
  tool: Tool,
  role: Role,
  directness: Directness,
  signs: string[],
  pattern: RegExp,
  convert?: (found: string) => Version | undefined,
];

const studioOfYear = (year: string): Version | undefined =>
  year.length === 2 ? year : VISUAL_STUDIOS.find((studio) => String(studio.year) === year)?.major.toString();
const msvcOfMacro = (macro: string): Version => `19.${macro.slice(2)}`;
const gccOfMacro = (macro: string): Version =>
  [macro.slice(0, -4), macro.slice(-4, -2), macro.slice(-2)].map(Number).join('.');
const pythonOfTag = (tag: string): Version => `3.${tag.slice(1)}`;
const cudaOfWheel = (tag: string): Version => `${tag.slice(0, -1)}.${tag.slice(-1)}`;

const inAnyCase = (endings: string[]): string[] =>
  ['CUDA', 'Cuda', 'cuda'].flatMap((name) => endings.map((ending) => name + ending));
const FOLDER_SIGNS = inAnyCase(['\\\\v', '\\v1', '/v1', '\\v9', '/v9', '\\v8', '/v8', '\\v7', '\\v6']);

const MENTION_SIGNS = inAnyCase([' 10', ' 11', ' 12', ' 13', ': 1', ': V', ': v', ' Version', ' version', ' Toolkit']);

export const SOURCES: Source[] = [
  ['cuda', 'used', 0, ['identification is NVIDIA'], /CUDA compiler identification is NVIDIA (\d[\d.]*)/],
  ['cuda', 'used', 0, ['detected CUDA version'], /detected CUDA version \((\d[\d.]*)\)/],
  ['cuda', 'used', 0, ['Installed CUDA version'], /Installed CUDA version (\d[\d.]*) does not match/],
  ['cuda', 'used', 0, ['CUDA detected: '], /CUDA detected: (\d[\d.]*)/],
  [
    'cuda',
    'used',
    0,
    ['__CUDACC_VER_MAJOR__='],
    /VER_MAJOR__=(\d\d? [-/]D__CUDACC_VER_MINOR__=\d\d?)/,
    (found) => found.replace(/ \D{1,30}/, '.'),
  ],
  ['cuda', 'used', 1, ['.targets'], /(?:CUDA |^)(\d\d?\.\d)\.targets/i],
  ['cuda', 'used', 1, ['The CUDA Toolkit v'], /The CUDA Toolkit v(\d\d?\.\d) directory/],
  [
    'cuda',
    'used',
    1,
    ['Found CUDA'],
    /Found CUDA(?:Toolkit)?: .{0,400}?\(found (?:suitable )?(?:exact )?version "(\d[\d.]*)"/,
  ],
  [
    'cuda',
    'used',
    1,
    ['Could NOT find CUDA'],
    /Could NOT find CUDA(?:Toolkit)?\b.{1,300}?[Ff]ound (?:(?:un)?suitable )?(?:exact )?version "(\d[\d.]*)"/,
  ],
  ['cuda', 'used', 1, ['compilation tools, release'], /release \d\d?\.\d, V(\d[\d.]*)/],
  ['cuda', 'used', 1, ['Header version is'], /Header version is: (\d[\d.]*)/],
  ['cuda', 'used', 1, FOLDER_SIGNS, /cuda[\\/]{1,2}v(\d\d?\.\d)\b/gi],
  [
    'cuda',
    'used',
    1,
    [
      '/cuda-1',
      '/cuda-9',
      '/cuda-8',
      '/cuda-7',
      '/cuda-6',
      '/cuda-5',
      '/cuda/1',
      '/cuda/9',
      '/cuda/8',
      '/CUDA/1',
      '\\cuda-1',
    ],
    /[\\/]cuda[-/](\d\d?\.\d)(?:\.\d{1,3})?(?![\w.-])/gi,
  ],
  ['cuda', 'used', 2, ['cuda_nvcc-', 'Build cuda_'], /(?:cuda_nvcc-(?:linux-\w{1,10}-)?|Build cuda_)(\d\d\.\d)/],
  ['cuda', 'used', 2, ['bin/nvcc', 'bin\\nvcc'], /cuda(?:-nvcc)?[_-]?(\d\d?\.\d)[^ :"]{0,80}[\\/]bin[\\/]nvcc/i],
  ['cuda', 'used', 2, ['Found CUDA V', 'nvcc version '], /(?:Found CUDA V|\/nvcc version )(\d\d?\.\d[\d.]*)/],
  ['cuda', 'used', 2, ['NVIDIA_CUDA-'], /NVIDIA_CUDA-(\d\d?\.\d)_Samples/],
  ['cuda', 'used', 2, ['module load '], /module load .{0,200}?\bcuda\/(\d\d?\.\d)/i],
  ['cuda', 'used', 2, ['nvidia/cuda:'], /nvidia\/cuda:(\d\d\.\d)/],
  ['cuda', 'used', 2, ['CUDA runtime version'], /CUDA runtime version {0,20}: (\d[\d.]*)/],
  ['cuda', 'requested', 1, ['.props"', ".props'"], /CUDA (\d\d?\.\d)\.props/],
  [
    'cuda',
    'mentioned',
    2,
    MENTION_SIGNS,
    /^[-*• ]{0,4}(?:NVIDIA )?CUDA(?: Toolkit)?(?: version)?[:= ]{1,3}[v`]{0,2}(\d\d?\.\d[\d.]*)/i,
  ],

  ['msvc', 'used', 0, ['identification is MSVC', 'host compiler MSVC', 'Compiler: MSVC'], /MSVC (19\.\d\d\.\d{5})/],
  [
    'msvc',
    'used',
    0,
    ['C/C++ O', 'C/C++ 优', 'C/C++-O', 'C/C++ v', '(R) C/C++', 'C/C++ Microsoft'],
    /\b(19\.\d\d\.\d{5})/,
  ],
  [
    'msvc',
    'used',
    1,
    ['MSVC\\14', 'MSVC/14', 'MSVC\\\\14', 'msvc\\14'],
    /msvc[\\/]{1,2}(14\.\d\d\.\d{5})/gi,
    compilerOfToolset,
  ],
  ['msvc', 'used', 2, ['v4.0\\V140'], /Microsoft\.Cpp\\v4\.0\\V14(0)\\/, () => '19.00'],
  ['msvc', 'used', 2, ['Studio 14.0'], /Studio 14\.(0)[\\/]{1,2}VC[\\/]/i, () => '19.00'],
  ['msvc', 'used', 0, ['machine: cl (msvc'], /\(msvc (19\.\d\d\.\d{5})/],
  // An 8.3 short name, such as 1426~1.288.
  ['msvc', 'used', 2, ['MSVC\\14'], /MSVC\\14(\d\d)~/, (minor) => `19.${minor}`],
  ['msvc', 'used', 2, ['microsoft_version='], /microsoft_version=(19\d\d)/, msvcOfMacro],
  ['visualStudio', 'used', 0, ['MSBuild version', 'Build Engine version'], /version (1\d\.\d\d?)\.\d/],
  [
    'visualStudio',
    'used',
    1,
    ['Studio\\20', 'Studio/20', 'Studio\\\\20', 'Studio\\18', 'Studio/18'],
    /Studio[\\/]{1,2}(20\d\d|18)[\\/]/,
    studioOfYear,
  ],
  ['visualStudio', 'used', 1, ['Building for: Visual'], /Visual Studio (\d\d) /],
  ['visualStudio', 'used', 2, ['Microsoft\\VC\\v1'], /Microsoft\\VC\\v(1[6-8])0\\(?!.{0,200}not found)/],

  ['gcc', 'used', 0, ['host compiler GNU', 'host compiler is GNU'], /host compiler (?:is )?GNU (\d[\d.]*)/],
  ['gcc', 'used', 0, ['gnu_version='], /gnu_version=(\d{5,6})\b/, gccOfMacro],
  ['gcc', 'used', 1, ['identification is GNU'], /(?:C|CXX) compiler identification is GNU (\d[\d.]*)/],
  ['gcc', 'used', 1, ['for the host machine'], /^C\+{0,2} compiler for the host machine: .{1,200}? \(gcc (\d[\d.]*)/],
  ['gcc', 'used', 1, ['share/doc/gcc-'], /gcc-(\d[\d.]*)\/README\.Bugs/],
  ['gcc', 'used', 2, ['bin/g++-', 'bin/gcc-'], /(?:^|&& )\/usr\/bin\/g(?:cc|\+\+)-(\d\d?) -/],
  ['gcc', 'used', 1, ['include/c++/'], /include\/c\+\+\/(\d[\d.]*)[/-]/],
  ['gcc', 'used', 1, ['lib/gcc/', 'lib64/gcc/'], /\/gcc\/[\w-]{1,40}\/(\d[\d.]*)\//],
  [
    'gcc',
    'used',
    2,
    ['gcc version ', 'GCC version: '],
    /(?:^gcc version|^GCC version:(?: \([^)]{1,80}\))?) (\d[\d.]*)/,
  ],
  [
    'gcc',
    'used',
    2,
    ['gcc (Ub', 'g++ (Ub', 'c++ (Ub', 'cc (Ubu', 'gcc (GC', 'g++ (GC', 'gcc (De', 'g++ (De', 'gcc (co', 'g++ (co'],
    /(?:cc|\+\+) \([^)]{1,80}\) (\d[\d.]*)/,
  ],
  [
    'gcc',
    'used',
    2,
    ['module load ', '-ccbin /', '-ccbin=/', '-ccbin g'],
    /(?:module load|-ccbin)[ =].{0,200}?\bg(?:cc|\+\+)[/-](\d\d?(?:\.\d){0,2})\b/,
  ],
  [
    'clang',
    'used',
    0,
    ['identification is Clang', 'host compiler Clang', 'host compiler is Clang'],
    /Clang (\d[\d.]*)/,
  ],
  [
    'clang',
    'used',
    2,
    ['lib/clang/', 'lib\\clang\\'],
    /^(?!.{0,300}Xcode|.{0,300}CommandLineTools).{0,300}lib[\\/]clang[\\/](\d[\d.]*)[\\/]include/,
  ],
  ['clang', 'used', 2, ['clang version '], /^(?:\w{1,20} )?clang version (\d[\d.]*)/],

  [
    'cmake',
    'used',
    0,
    ['using CMake ', 'cmake version ', 'You are running version'],
    /(?:using CMake|^cmake version|You are running version) (\d[\d.]*)/,
  ],
  ['cmake', 'used', 1, ['cmake-2.', 'cmake-3.', 'cmake-4.', 'cmake-5.'], /share[\\/]{1,2}cmake-(\d\.\d\d?)/],
  [
    'cmake',
    'used',
    1,
    ['CMakeFiles\\3.', 'CMakeFiles/3.', 'CMakeFiles\\4.', 'CMakeFiles/4.'],
    /CMakeFiles[\\/](\d\.\d\d?\.\d\d?)/,
  ],
  ['cmake', 'used', 2, ['/bin/cmake'], /cmake[/-](\d\.\d\d?\.\d\d?)[\w-]{0,20}\/bin\/cmake/],
  [
    'cmake',
    'mentioned',
    2,
    ['CMake: ', 'Cmake: ', 'CMake version', 'cmake version', 'Cmake version', 'cmake: ', 'CMake Version'],
    /^[-*• ]{0,4}CMake(?: version)?:? {1,20}(?:version |v)?(\d\.\d[\d.]*)/i,
  ],

  [
    'torch',
    'used',
    0,
    ['torch.__version__', 'PyTorch version: ', 'Found Torch', 'Torch version'],
    /(?:torch\.__version__ {0,4}[=:]|Torch version:?) {1,4}(\d\.\d[\d.]*)/i,
  ],
  [
    'torch',
    'used',
    1,
    ['satisfied: torch'],
    /satisfied: torch(?:[<>=~!][\d.,<>=!*]{1,30})? in .{1,600} \((\d\.\d[\d.]*)[^()]{0,30}\)$/,
  ],
  [
    'torchCuda',
    'used',
    0,
    ['PyTorch (', 'used to build PyTorch', 'compiled with Cuda'],
    /(?:compile PyTorch \(|^PyTorch \(|used to build PyTorch {0,20}: |binaries were compiled with Cuda )(\d\d?\.\d)/,
  ],
  ['torchCuda', 'used', 0, ['PyTorch (%s)'], /CUDA versions\.', '[\d.]{1,8}', '(\d\d?\.\d)/],
  ['torchCuda', 'used', 0, ['torch was compiled with'], /torch was compiled with (\d\d?\.\d)/],
  ['torchCuda', 'used', 1, ['torch.__version__', 'PyTorch version: '], /\+cu(\d{3})/, cudaOfWheel],
  // PyTorch names its folder for extensions after the Python and the CUDA that it was built for.
  ['torchCuda', 'used', 1, ['torch_extensions'], /[\\/]py3\d\d?_cu(\d{3})\b/, cudaOfWheel],
  ['python', 'used', 1, ['torch_extensions'], /[\\/]py(3\d\d?)_c/, pythonOfTag],
  ['torch', 'mentioned', 2, ['torch==1', 'torch==2'], /^torch==(\d\.\d[\d.]*)\+\w{3,8}$/],
  ['torchCuda', 'mentioned', 2, ['torch==1', 'torch==2'], /^torch==[\d.]{3,8}\+cu(\d{3})$/, cudaOfWheel],
  ['python', 'used', 1, ['temp.win-', 'temp.linux-'], /temp\.(?:win|linux)-\w{1,10}-(3\.\d\d?)/],
  ['python', 'used', 1, ['Using CPython', 'Using Python '], /^Using C?Python (3\.\d\d?)/],
  [
    'python',
    'used',
    2,
    ['-win_amd64.', 'python31'],
    /(?:\.cp|file 'python)(3\d\d?)(?:-win_amd64\.(?:pyd|obj)|\.lib)/,
    pythonOfTag,
  ],
  ['python', 'used', 1, ['python3.', 'Python3.'], /(?:lib|include)\/python(3\.\d\d?)/],
  [
    'python',
    'used',
    1,
    ['cpython-3', 'Python31', 'Python39', 'Python38', 'Python37', 'Python36'],
    /(?:cpython-|Python)(3\d\d?)\b/,
    pythonOfTag,
  ],
  ['cudnn', 'used', 1, ['Found cuDNN', 'Found CUDNN'], /Found cuDNN: (?:v|ver\. |.{1,300}?version ")(\d[\d.]*)/i],
  ['tensorrt', 'used', 1, ['TensorRT-'], /TensorRT-(\d\d?\.\d[\d.]*)/],
  ['cub', 'used', 0, ['Found CUB'], /Found CUB: .{0,400}?version "(\d\.\d\d?\.\d)/],
  ['glibc', 'used', 1, ['glibc-2.', 'glibc2.', 'GLIBC 2.'], /glibc[- ]?(2\.\d\d)/i],
  ['driver', 'used', 0, ['Driver Version', 'driver version: '], /Driver Version {0,30}: (\d{3}\.\d[\d.]*)/i],
  [
    'gpu',
    'used',
    0,
    ['compute capability ', 'CUDA architecture(s): '],
    /(?:Device \d\d?: .{1,80}, compute capability|Autodetected CUDA architecture\(s\):(?!.{1,20}?;.{1,20}?;)) (\d\d?\.\d)/,
  ],
  ['gpu', 'used', 1, ['env=CUDA_COMPUTE_CAP='], /CAP=(?:sm_)?(\d{2,3})\b/, cudaOfWheel],
  ['gpu', 'used', 0, ['with CUDA capability sm_'], /with CUDA capability sm_(\d{2,3})/, cudaOfWheel],
  ['gpu', 'used', 2, GPU_NAME_SIGNS, GPU_NAME, capabilityOfGpuName],
];
