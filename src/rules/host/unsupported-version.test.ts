import { testRule } from '../../../test/support/rules.js';

testRule('host/unsupported-version', {
  fires: {
    'a host compiler apart from the C++ one': {
      log: '/usr/local/cuda-12.1/bin/nvcc -ccbin=/usr/bin/g++-14 -c blur.cu\n-- The CXX compiler identification is GNU 12.2.0\n/usr/local/cuda-12.1/include/crt/host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!',
      confidence: 'certain',
      cause: 'refuses gcc 14',
      advice: 'gcc 12 that already compiles',
    },
    "the distribution's wrapper": {
      log: "ERROR: No supported gcc/g++ host compiler found.\n       Use 'nvcc -ccbin <compiler>' to specify a host compiler.",
      cause: 'wrapper',
      confidence: 'likely',
    },
    'a gcc that is too new': {
      log: `-- The CXX compiler identification is GNU 14.2.0
/usr/local/cuda-12.2/include/crt/host_config.h:136:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!`,
      confidence: 'certain',
      cause: ['accepts is gcc 12', 'gcc 14'],
      advice: ['g++ 12', 'CUDA 12.8'],
    },
    'while the C++ compiler would do': {
      log: `-- The CXX compiler identification is GNU 11.4.0
/usr/local/cuda-12.2/include/crt/host_config.h:136:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!`,
      confidence: 'certain',
      cause: 'the gcc that nvcc ran',
      advice: 'CUDAHOSTCXX=g++-11',
    },
    "the distribution's toolkit": {
      log: '/usr/include/crt/host_config.h:136:2: error: #error -- unsupported GNU version! gcc versions later than 8 are not supported!',
      confidence: 'certain',
      cause: "distribution's",
      advice: 'which -a nvcc',
    },
    clang: {
      log: '/opt/cuda/include/crt/host_config.h:147:2: error: -- unsupported clang version! clang version must be less than 17 and greater than 3.2 .',
      confidence: 'certain',
      cause: 'accepts is clang 16',
      advice: /clang.16/i,
    },
    'MSVC 19.40, where the flag alone works': {
      log: String.raw`-- The CXX compiler identification is MSVC 19.40.33811.0
C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v12.1\include\crt/host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!`,
      confidence: 'certain',
      cause: ['19.39', '17.10'],
      advice: ['14.39', 'CUDA 12.4', 'check off with -allow-unsupported-compiler.'],
    },
    'MSVC 19.43, where the library checks too': {
      log: String.raw`-- The CXX compiler identification is MSVC 19.43.34810.0
C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v11.8\include\crt/host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!`,
      confidence: 'certain',
      advice: '_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH',
    },
    'Visual Studio 2026': {
      log: String.raw`C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v12.8\include\crt/host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!`,
      confidence: 'certain',
      cause: '19.44',
      advice: ['14.44', 'CUDA 13.2'],
    },
    'an MSVC that is too old': {
      log: String.raw`-- The CXX compiler identification is MSVC 19.16.27051.0
C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v13.0\include\crt/host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2019 and 2022 (inclusive) are supported!`,
      confidence: 'certain',
      cause: '19.20 (Visual Studio 2019 16.0) or newer',
      advice: 'CUDA 12.9 or older',
    },
    'no versions': {
      log: 'host_config.h(160): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2019 (inclusive) are supported!',
      confidence: 'certain',
      cause: 'Visual Studio 2019',
      advice: '14.29',
    },
    "PyTorch's own check": {
      log: 'RuntimeError: The current installed version of g++ (13.3.0) is greater than the maximum required version by CUDA 12.1. Please make sure to use an adequate version of g++ (>=6.0.0, <13.0).',
      confidence: 'certain',
      cause: 'PyTorch refuses',
      first: /\bCXX=/,
    },
    "the installer's check": {
      log: 'Failed to verify gcc version. See log at /var/log/cuda-installer.log for details.',
      confidence: 'likely',
      advice: '--override',
    },
    'the clang that Debian offers': {
      log: 'ERROR: No supported gcc/g++ host compiler found, but clang-15 is available.',
      first: 'NVCC_APPEND_FLAGS -ccbin clang-15',
    },
    'the same with an old toolkit': {
      log: 'ERROR: No supported gcc/g++ host compiler found, but clang-7 is available.',
      first: 'MAKEFLAGS',
    },
    'a compiler test whose output is cut off': {
      log: `-- The CXX compiler identification is GNU 14.2.0
-- The CUDA compiler identification is NVIDIA 12.1.105
CMake Error at /usr/share/cmake-3.28/Modules/CMakeTestCUDACompiler.cmake:59 (message):
  The CUDA compiler`,
      confidence: 'likely',
      cause: 'CUDA 12.1 refuses gcc 14',
    },
    Nix: {
      log: '/nix/store/a1-cuda-nvcc/include/crt/host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 13 are not supported!',
      first: 'gcc13Stdenv',
    },
    "CUDA 9's words": {
      log: 'host_config.h(133): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions 2012, 2013, 2015 and 2017 are supported!',
      first: 'CUDA 10',
    },
    'a gcc that no manager offers': {
      log: 'host_config.h:119:2: error: #error -- unsupported GNU version! gcc versions later than 6 are not supported!',
      first: 'gcc-6 g++-6',
    },
    "a flood in CMake's test": {
      log: '100 errors detected in the compilation of "CMakeCUDACompilerId.cu".',
      first: 'g++ 12',
    },
    'a toolset that is too old': {
      log: '-- The CXX compiler identification is MSVC 19.00.24215.1\nnvcc fatal   : nvcc cannot find a supported version of Microsoft Visual Studio. Only the versions between 2017 and 2019 (inclusive) are supported!',
      first: '2019 Build Tools',
    },
    'CUDA 8, which the tables lack': {
      log: 'C:\\CUDA\\v8.0\\include\\host_config.h(133): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions 2010, 2012, 2013 and 2015 are supported!',
      first: 'CUDA 10',
    },
  },
  nearMisses: {
    'the flag on a command line': 'nvcc -allow-unsupported-compiler -c blur.cu',
    "another program's words": 'blur.py: error: streaming is not supported yet!',
  },
});
