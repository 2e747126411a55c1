import { expect, test } from 'vitest';
import { logLines, rawLines } from '../input/lines.js';
import { parseMessages } from './messages.js';
import { versionsIn } from './versions.js';

const shown = (text) =>
  parseMessages(logLines(rawLines(text)))
    .flatMap(versionsIn)
    .map(({ tool, version }) => `${tool} ${version}`);

test.each([
  ['/opt/cuda11.7/bin/nvcc -c tile.cu', 'cuda 11.7'],
  ['/e/pkgs/cuda-nvcc-12.1.105-0/bin/nvcc -c tile.cu', 'cuda 12.1'],
  ['-- Found CUDA V12.4.131', 'cuda 12.4.131'],
  ["make: Leaving directory '/s/NVIDIA_CUDA-11.2_Samples/tile'", 'cuda 11.2'],
  [String.raw`C:\Microsoft Visual Studio 14.0\VC\include\vector(3): note: here`, 'msvc 19.00'],
  [
    String.raw`D:\Tools\MSBuild\Microsoft\VC\v160\Microsoft.CppBuild.targets(3,5): warning MSB8028: x`,
    'visualStudio 16',
  ],
  ['C++ compiler for the host machine: c++ (gcc 13.2.0 "c++ 13.2.0")', 'gcc 13.2.0'],
  ['See <file:///usr/share/doc/gcc-9/README.Bugs> for instructions.', 'gcc 9'],
  [': && /usr/bin/g++-12 -O2 tile.o', 'gcc 12'],
  ['/usr/lib/llvm-17/lib/clang/17/include/stddef.h:3:1: note: here', 'clang 17'],
  ['Using /c/torch_extensions/py310_cu121 as PyTorch extensions root...', 'torchCuda 12.1'],
  ['Using /c/torch_extensions/py310_cu121 as PyTorch extensions root...', 'python 3.10'],
  ['torch==2.3.1+cu118', 'torch 2.3.1'],
  [String.raw`creating build\temp.win-amd64-3.9`, 'python 3.9'],
  ["LINK : fatal error LNK1104: cannot open file 'python312.lib'", 'python 3.12'],
  ['Using CPython 3.11.9 interpreter', 'python 3.11'],
])('%s shows %s', (line, version) => expect(shown(line)).toContain(version));

test.each([
  'pip install torch==2.3.1+cu118',
  'tile-1.0-cp310-cp310-win_amd64.whl is not a supported wheel on this platform.',
  '/Applications/Xcode.app/usr/lib/clang/15.0.0/include/stddef.h:3:1: note: here',
])('no version in use shows in: %s', (line) => expect(shown(line)).toEqual([]));
