import { testRule } from '../../../test/support/rules.js';

testRule('host/msvc-headers', {
  fires: {
    'syntax that nvcc lacks': {
      log: String.raw`C:\Program Files\Microsoft Visual Studio\2019\Community\VC\Tools\MSVC\14.29.30133\include\xutility(1260): error: expected a "("`,
      confidence: 'likely',
      cause: ['<xutility>', '19.29'],
      advice: ['CUDA 11.4', '14.28'],
    },
    'past the version check': {
      log: String.raw`"C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v12.0\bin\nvcc.exe" -allow-unsupported-compiler -c blur.cu
C:\Program Files\Microsoft Visual Studio\18\Community\VC\Tools\MSVC\14.51.36231\include\type_traits(88): error: type name is not allowed`,
      confidence: 'likely',
      cause: 'turned off',
      advice: ['CUDA 13.2', '14.39'],
    },
    'inside a template, with a toolset later than the toolkit': {
      log: String.raw`C:\VS\VC\Tools\MSVC\14.29.30037\include\xmemory(90): error: too few arguments in function call
          detected during instantiation of "void std::_Tidy(_Ty) [with _Ty=int]"
error: command 'C:\CUDA\v11.1\bin\nvcc.exe' failed with exit status 1`,
      confidence: 'possible',
      first: '11.4',
    },
  },
  nearMisses: {
    'a template given an unfit type': String.raw`C:\Program Files\Microsoft Visual Studio\2019\Community\VC\Tools\MSVC\14.29.30133\include\xutility(1260): error: no operator "<" matches these operands`,
    'after an error in the project': String.raw`blur.cu(3): error: expected a declaration
C:\Program Files\Microsoft Visual Studio\2019\Community\VC\Tools\MSVC\14.29.30133\include\xutility(1260): error: expected a "("`,
  },
});
