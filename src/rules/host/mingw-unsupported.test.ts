import { testRule } from '../../../test/support/rules.js';

testRule('host/mingw-unsupported', {
  fires: {
    'with MinGW in sight': {
      log: `nvcc -ccbin=C:/msys64/ucrt64/bin/g++.exe -c blur.cu
nvcc fatal   : Host compiler targets unsupported OS.`,
      confidence: 'certain',
      cause: 'MinGW',
      advice: ['vcvars64.bat', 'CXX=cl'],
    },
    'with MSVC in sight': {
      log: `-- The CXX compiler identification is MSVC 19.14.26428.1
nvcc fatal   : Host compiler targets unsupported OS.`,
      confidence: 'possible',
      advice: 'older MSVC toolset',
    },
    'an old nvcc that is pointed at MinGW': {
      log: String.raw`nvcc -ccbin D:\tools\mingw64\bin -c blur.cu
nvcc fatal   : nvcc cannot find a supported version of Microsoft Visual Studio. Only the versions 2012, 2013, and 2015 are supported`,
      first: 'Visual Studio 2015',
    },
    'g++ given to -ccbin': {
      log: '$ nvcc -ccbin g++ pad.cu\nnvcc fatal   : nvcc cannot find a supported version of Microsoft Visual Studio. Only the versions between 2017 and 2022 (inclusive) are supported!',
      first: 'Leave -ccbin g++ out',
    },
    "OpenCV's check": {
      log: '-- CUDA compilation is disabled (due to only Visual Studio compiler supported on your platform).',
      first: 'Set CC and CXX to cl',
    },
    'with no compiler in sight': {
      log: 'nvcc fatal   : Host compiler targets unsupported OS.',
      confidence: 'possible',
      cause: 'does not show whether',
      first: 'Set CC and CXX to cl',
      advice: 'older MSVC toolset',
    },
  },
  nearMisses: {
    'a MinGW build without CUDA': `-- Building for: MinGW Makefiles
mingw32-make: *** [all] Error 2`,
  },
});
