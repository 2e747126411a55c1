// Where a log gives away the versions in use.
import { capabilityOfGpuName, GPU_NAME, GPU_NAME_SIGNS } from '../../knowledge/gpu-names.js';
import { compilerOfToolset, VISUAL_STUDIOS } from '../../knowledge/msvc.js';
import type { Fact, Role, Tool } from '../../model/facts.js';
import { lazy } from '../../model/lazy.js';
import { LiteralIndex } from '../../model/literal-index.js';
import type { Message } from '../../model/message.js';
import type { Version } from '../../model/version.js';

/** Lower is trusted more. 0: the tool's own statement. 1: a path in a command or message. 2: a side remark. */
type Directness = number;

export interface LogFact extends Fact {
  directness: Directness;
}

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
const cudaOfWheel = (tag: string): Version => `${tag.slice(0, -1)}.${tag.slice(-1)}`;

const inAnyCase = (endings: string[]): string[] =>
  ['CUDA', 'Cuda', 'cuda'].flatMap((name) => endings.map((ending) => name + ending));
const FOLDER_SIGNS = inAnyCase(['\\\\v', '\\v1', '/v1', '\\v9', '/v9', '\\v8', '/v8']);

const MENTION_SIGNS = inAnyCase([' 10', ' 11', ' 12', ' 13', ': 1', ': V', ': v', ' Version', ' version', ' Toolkit']);

const SOURCES: Source[] = [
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

  ['gcc', 'used', 0, ['host compiler GNU', 'host compiler is GNU'], /host compiler (?:is )?GNU (\d[\d.]*)/],
  ['gcc', 'used', 0, ['gnu_version='], /gnu_version=(\d{5,6})\b/, gccOfMacro],
  ['gcc', 'used', 1, ['identification is GNU'], /(?:C|CXX) compiler identification is GNU (\d[\d.]*)/],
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
  ['python', 'used', 1, ['python3.', 'Python3.'], /(?:lib|include)\/python(3\.\d\d?)/],
  [
    'python',
    'used',
    1,
    ['cpython-3', 'Python31', 'Python39', 'Python38'],
    /(?:cpython-|Python)(3\d\d?)\b/,
    (tag) => `3.${tag.slice(1)}`,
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

export const VERSION_SIGNS: readonly string[] = SOURCES.flatMap((source) => source[3]);

const index = lazy(() => new LiteralIndex(SOURCES, (source) => source[3]));

/** A search path lists toolkits that the build may never touch. */
const LISTS_ENVIRONMENT =
  /^(?:#\$ |export |set )?\w{0,30}PATH\w{0,10} ?[=:](?![^ ]{1,2000} \S{0,200}nvcc)|^CUDA_PATH_/i;

const LONGEST_ROOT = 200;

/** The toolkit's folder, of which the match is the last part. */
function rootBefore(text: string, match: RegExpExecArray): string | undefined {
  const end = match.index + match[0].length;
  const upTo = text.slice(Math.max(0, end - LONGEST_ROOT), end);
  const drive = Math.max(upTo.lastIndexOf(':\\'), upTo.lastIndexOf(':/')) - 1;
  const windows = drive < 0 ? null : /^[A-Z]:[^:"';<>|=]*$/i.exec(upTo.slice(drive));
  if (windows && !/\w/.test(upTo[drive - 1] === 'I' ? '' : (upTo[drive - 1] ?? '')))
    return windows[0].replaceAll('\\\\', '\\');
  const word = upTo.slice(Math.max(...[' ', '"', "'", '=', '(', ':'].map((mark) => upTo.lastIndexOf(mark))) + 1);
  return /^(?:-[IL])?(\/[\w./+-]*)$/.exec(word)?.[1];
}

/** Unlike matchAll, this does not copy the pattern. */
function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export function versionsIn(message: Message): LogFact[] {
  if (LISTS_ENVIRONMENT.test(message.text)) return [];
  const { span, printer, unit, details } = message;
  // MSBuild's project and CMake's call stack are paths too.
  const paths = printer === 'cmake' ? details[0] : unit;
  const text = paths === undefined ? message.text : `${message.text} ${paths}`;
  return [...index().find(text).keys()].flatMap(([tool, role, directness, , pattern, convert]) => {
    const matches = pattern.global ? allMatches(pattern, text) : [pattern.exec(text)];
    return matches.flatMap((match) => {
      const found = match?.[1]?.replace(/\.$/, '');
      const version = found && (convert ? convert(found) : found);
      if (!match || !version) return [];
      const path = tool === 'cuda' && pattern.global ? rootBefore(text, match) : undefined;
      return [{ tool, version, role, directness, span, path }];
    });
  });
}
