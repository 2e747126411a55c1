import { testRule } from '../../../test/support/rules.js';

testRule('source/windows-macro-clash', {
  fires: {
    'two kinds of byte': {
      log: "rpcndr.h(192): error C2872: 'byte': ambiguous symbol",
      confidence: 'likely',
      cause: 'std::byte',
    },
    'a name turned into a number': {
      log: "blur.cpp(3): error C2589: 'constant': illegal token on right side of '::'",
      confidence: 'possible',
      first: '#undef',
    },
    "the toolkit's CUB": {
      log: String.raw`C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v11.7\include\cub/device/dispatch/dispatch_segmented_sort.cuh(338): error : invalid combination of type specifiers`,
      confidence: 'certain',
      cause: ['"small"', '1.16'],
      advice: ['WIN32_LEAN_AND_MEAN', 'CUDA 12.0'],
    },
    "the project's CUB": {
      log: String.raw`D:\blur\third_party\cub\device\dispatch\dispatch_segmented_sort.cuh(338): error : invalid combination of type specifiers`,
      confidence: 'certain',
      advice: "project's own copy",
    },
    "nvcc's echo": {
      log: `pool.cu(7): error : invalid combination of type specifiers
    void grow(bool char);
                   ^`,
      confidence: 'likely',
      cause: 'pool.cu',
      advice: '#undef small',
    },
    'std::max': {
      log: "blur.cpp(9,20): error C2589: '(': illegal token on right side of '::'",
      confidence: 'likely',
      cause: 'min and max',
      advice: '-DNOMINMAX',
    },
    'near and far': {
      log: `x86_64-w64-mingw32-g++ -c lens.cpp
lens.cpp:4:3: error: declaration does not declare anything [-fpermissive]
    4 |   double near;
      |   ^~~~~~`,
      confidence: 'likely',
      cause: '"near" and "far"',
      advice: '#undef near',
    },
    'an enumerator': {
      log: 'mode.h:9:3: error: expected identifier before numeric constant\n    9 |   TRANSPARENT,',
      first: '#undef TRANSPARENT',
      confidence: 'possible',
    },
    'two declarations of a socket function': {
      log: "C:\\Kits\\um\\winsock2.h(1700,1): error C2375: 'bind': redefinition; different linkage",
      first: 'WIN32_LEAN_AND_MEAN',
    },
  },
  nearMisses: {
    "a project's own linkage": "D:\\play\\in.cpp(9): error C2375: 'bind_tile': redefinition; different linkage",
    'two types by mistake': String.raw`D:\blur\pool.cu(7): error : invalid combination of type specifiers
    int float size;
        ^`,
    'an empty declaration on Linux': `/home/me/lens.cpp:4:3: error: declaration does not declare anything
    4 |   double;
      |   ^~~~~~`,
  },
});
