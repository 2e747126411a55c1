// First fixes on Windows that rest on several parts: the launcher, the installer and the shell.
import { expect, test } from 'vitest';
import { expectCase, rootOf } from './support/rules.js';

const CUDA = String.raw`C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA`;
const TORCH = String.raw`D:\py\Lib\site-packages\torch\utils\cpp_extension.py`;
const failedCommand = (program, how) => `error: command '${program.replaceAll('\\', '\\\\')}' failed${how}`;
const triton = (...more) =>
  String.raw`subprocess.CalledProcessError: Command '['D:\\app\\python_embeded\\Lib\\site-packages\\triton\\runtime\\tcc\\tcc.exe', 'D:\\t\\cuda_utils.c'${more.join('')}]' returned non-zero exit status 1.`;

const CASES = {
  'the toolkit is the release that PyTorch names': [
    'toolkit/not-found',
    {
      log: `running build_ext\n${TORCH}:300: UserWarning: Error checking compiler version for cl: [WinError 2]\n  warnings.warn(text)\nerror: [WinError 2] The system cannot find the file specified`,
      first: ['torch.version.cuda', /--version "?%CUDA_OF_TORCH%/, `set "CUDA_HOME=${CUDA}\\v%CUDA_OF_TORCH%"`],
    },
  ],
  'a new toolkit is named by its folder, which needs no integration': [
    'toolkit/not-found',
    {
      log: '-- Building for: Visual Studio 17 2022\n-- Could not find nvcc, please set CUDAToolkit_ROOT.\nCMake Error at CMakeLists.txt:9 (message):\n  CUDA Toolkit not found',
      first: ['-T "cuda=C:/Program Files/', `set "CUDA_PATH=${CUDA}`],
    },
  ],
  'a root that ends in bin': [
    'toolkit/not-found',
    { log: failedCommand(`${CUDA}\\v12.4\\bin\\bin\\nvcc`, ': None'), first: `set "CUDA_HOME=${CUDA}\\v12.4"` },
  ],
  'an extension keeps its CUDA when nvcc crashes on a new MSVC': [
    'host/compiler-crash',
    {
      log: String.raw`${CUDA}\v12.8\bin\nvcc -DTORCH_EXTENSION_NAME=blur -ID:\VS\VC\Tools\MSVC\14.50.35717\include -c blur.cu
nvcc error   : 'cudafe++' died with status 0xC0000005 (ACCESS_VIOLATION)`,
      first: ['VC.14.44.17.14.x86.x64', '-vcvars_ver=14.44', 'DISTUTILS_USE_SDK=1'],
    },
  ],
  "setuptools' last line is enough to keep the chosen toolset": [
    'host/unsupported-version',
    {
      log: `${CUDA}\\v12.1\\include\\crt/host_config.h(150): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!\n${failedCommand(`${CUDA}\\v12.1\\bin\\nvcc.exe`, ' with exit code 2')}`,
      first: 'DISTUTILS_USE_SDK=1',
    },
  ],
  'the Build Tools are installed only where there is no Visual Studio': [
    'host/cl-not-found',
    {
      log: "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH",
      first: [/if not defined VS_WITH_CPP winget install .+--norestart/, 'vcvars64.bat'],
    },
  ],
  "Triton's failed command in an embedded Python": [
    'python/headers-missing',
    { log: triton(), first: String.raw`D:\app\python_embeded\python.exe -c` },
  ],
  "the base Python's library in a virtual environment": [
    'python/headers-missing',
    { log: "LINK : fatal error LNK1104: cannot open file 'python311.lib'", first: ['sys.base_prefix', 'set "LIB='] },
  ],
  "LibTorch's NVTX": [
    'toolkit/api-removed',
    {
      log: 'CMake Error at D:/libtorch/share/cmake/Caffe2/public/cuda.cmake:70 (message):\n  Failed to find nvToolsExt',
      advice: ['--version 11.8', 'NVTOOLSEXT_PATH'],
    },
  ],
  "a conda toolkit's libraries": [
    'link/cuda-library-missing',
    {
      log: String.raw`D:\miniconda3\envs\gpu\bin\nvcc -DTORCH_EXTENSION_NAME=blur -c blur.cu
LINK : fatal error LNK1181: cannot open input file 'cudart.lib'`,
      first: [String.raw`%CONDA_PREFIX%\lib`, String.raw`%CONDA_PREFIX%\Library\lib`],
    },
  ],
  'a project that CMake generated is changed through CMake': [
    'host/toolkit-headers',
    {
      log: String.raw`${CUDA}\v12.9\include\cuda/__ptx/instructions/generated/clusterlaunchcontrol.h(80): error : asm operand type size(4) does not match type/size implied by constraint 'l' [D:\blur\build\blur.vcxproj]`,
      first: ['--version 12.8', /cmake "%BUILT_DIR%" -T "?cuda=/],
      never: 'Build Customizations',
    },
  ],
  'a download that pip unpacked too deep': [
    'resource/path-too-long',
    {
      log: String.raw`D:\Temp\pip-install-x\blur\blur.cpp : fatal error C1083: Cannot open compiler generated file: '': Invalid argument`,
      first: String.raw`set "TMP=C:\tmp"`,
    },
  ],
  'an object that Ninja never compiled': [
    'source/file-missing',
    {
      log: String.raw`LINK : fatal error LNK1181: cannot open input file 'D:\blur\build\temp.win-amd64-3.9\Release\blur.obj'`,
      cause: 'never compiled',
    },
  ],
  "a MinGW generator fails CUDA's test": [
    'host/mingw-unsupported',
    {
      log: '-- Building for: MinGW Makefiles\nCMake Error at D:/cmake/Modules/CMakeTestCUDACompiler.cmake:59 (message):\n  The CUDA compiler\n\n    "D:/cuda/bin/nvcc.exe"\n\n  is not able to compile a simple test program.',
      first: '-G Ninja',
    },
  ],
  'vcvarsall.bat fails under setuptools': [
    'host/vcvars-failed',
    {
      log: String.raw`error: Error executing cmd /u /c "D:\VS\VC\Auxiliary\Build\vcvarsall.bat" x86_amd64 && set`,
      advice: 'AutoRun',
    },
  ],
  "a refused MSVC, where only MSBuild's last line is pasted": [
    'host/unsupported-version',
    {
      log: String.raw`D:\VS\CUDA 12.2.targets(799,9): error MSB3721: The command ""${CUDA}\v12.2\bin\nvcc.exe" -ccbin "D:\VS\VC\Tools\MSVC\14.42.34433\bin\HostX64\x64" -x cu blur.cu" exited with code 2.`,
      confidence: 'likely',
      first: '14.39',
    },
  ],
  'cuDNN for a toolkit whose release is not shown': [
    'toolkit/cudnn-missing',
    {
      log: String.raw`-- Building for: Visual Studio 17 2022
CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):
  Could NOT find CUDNN (missing: CUDNN_LIBRARY CUDNN_INCLUDE_DIR)`,
      first: ['nvcc --version', 'cuda-version=%CUDA_MAJOR%', /CUDNN_LIBRARY=.+Library.lib.cudnn\.lib/],
    },
  ],
  'cuDNN for a program that is only run': [
    'runtime/library-not-found',
    {
      log: String.raw`Could not locate cudnn_ops64_9.dll. Please make sure it is in your library path!`,
      first: ['micromamba.exe', 'cudnn=9'],
      never: 'nvcc',
    },
  ],
  "a DLL of PyTorch's own": [
    'runtime/library-not-found',
    {
      log: String.raw`OSError: [WinError 126] The specified module could not be found. Error loading "D:\py\Lib\site-packages\torch\lib\fbgemm.dll" or one of its dependencies.`,
      first: 'torch==2.4.1',
    },
  ],
  "ONNX Runtime's CUDA provider": [
    'runtime/library-not-found',
    {
      log: String.raw`RuntimeError: LoadLibrary failed with error 126 "" when trying to load "D:\py\onnxruntime_providers_cuda.dll"`,
      first: '[cuda,cudnn]',
    },
  ],
  'the one release that has this NVRTC file': [
    'runtime/library-not-found',
    { log: String.raw`RuntimeError: nvrtc: error: failed to open nvrtc-builtins64_121.dll.`, first: '--version 12.1 ' },
  ],
  'a build backend in an embedded Python': [
    'python/build-requirement-missing',
    {
      log: String.raw`D:\app>python_embeded\python.exe -m pip install blur
pip._vendor.pyproject_hooks._impl.BackendUnavailable: Cannot import 'scikit_build_core.build'`,
      first: ['install scikit-build-core', 'blur --no-build-isolation'],
    },
  ],
  'a program that Windows does not name': [
    'toolkit/not-found',
    {
      log: String.raw`Traceback (most recent call last):
  File "${TORCH}", line 400, in _check_cuda_version
    text = subprocess.check_output([nvcc, '--version'])
FileNotFoundError: [WinError 2] The system cannot find the file specified`,
      first: 'CUDA_OF_TORCH',
    },
  ],
  "a standard in gcc's spelling": [
    'host/cxx-standard',
    {
      log: String.raw`cl : Command line warning D9002 : ignoring unknown option '-std=c++17'
D:\py\Lib\site-packages\torch\include\ATen/ATen.h(4): fatal error C1189: #error:  C++17 or later compatible compiler is required to use ATen.`,
      first: '_CL_=/std:c++17',
    },
  ],
  'a Unix header that has a port': [
    'source/not-portable',
    {
      log: String.raw`D:\blur\files.h(4): fatal error C1083: Cannot open include file: 'dirent.h': No such file or directory`,
      first: 'dirent:x64-windows',
    },
  ],
  'a header that a package forgot': [
    'source/missing-include',
    {
      log: String.raw`blur.cu(90): error: identifier "FLT_MAX" is undefined
${failedCommand(`${CUDA}\\v12.6\\bin\\nvcc.exe`, ' with exit code 2')}`,
      first: '-include float.h',
    },
  ],
  'make after a Visual Studio generator': [
    'cmake/wrong-build-step',
    {
      log: String.raw`-- Building for: Visual Studio 17 2022
-- Build files have been written to: D:/blur/build
make: *** No targets specified and no makefile found.  Stop.`,
      first: 'cmake --build D:/blur/build',
    },
  ],
  "CUDA 13's tensor map": [
    'host/toolkit-headers',
    {
      log: String.raw`D:\t\tmpxft_1_blur.cudafe1.stub.c(24): error C2719: 'unnamed-parameter': formal parameter with requested alignment of 128 won't be aligned`,
      first: '--version 12.8',
    },
  ],
  'the current folder in cmd': [
    'toolkit/include-path-missing',
    {
      log: String.raw`D:\blur\blur.cpp(5): fatal error C1083: Cannot open include file: 'helper_cuda.h': No such file or directory`,
      first: '%CD%',
    },
  ],
  'a PyTorch that may be CPU-only': [
    'toolkit/not-found',
    {
      log: String.raw`File "${TORCH}", line 9, in _join_cuda_home
OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.`,
      first: [/if "%v"=="None" python -m pip install .+--index-url/, 'Nvidia.CUDA'],
    },
  ],
  'an archive that only Linux has': [
    'source/not-portable',
    {
      log: String.raw`LINK : fatal error LNK1181: cannot open input file 'culibos.lib'`,
      first: 'shared CUDA libraries',
    },
  ],
  'a flag of cl in a command that Rust prints': [
    'nvcc/host-flag-not-forwarded',
    {
      log: String.raw`running: "nvcc" "-O0" "/W4" "-Xcompiler" "/MD" "-c" "blur.cu"
nvcc fatal   : A single input file is required for a non-link phase when an outputfile is specified`,
      cause: /^\/W4 reached/,
    },
  ],
  'an MSVC that nvcc does not recognise': [
    'host/mingw-unsupported',
    {
      log: String.raw`${CUDA}\v12.1\bin\nvcc.exe --ptx blur.cu
Microsoft (R) C/C++ Optimizing Compiler Version 19.42.34435 for x64
nvcc fatal   : Host compiler targets unsupported OS.`,
      cause: 'newer than',
    },
  ],
  "Triton with MinGW's gcc": [
    'python/triton-windows',
    {
      log: String.raw`subprocess.CalledProcessError: Command '['D:\\MinGW\\bin\\gcc.EXE', 'main.c', '-ID:\\py\\Lib\\site-packages\\triton\\backends\\nvidia\\include']' returned non-zero exit status 1.`,
      first: ['triton-windows', 'set "CC="'],
    },
  ],
};

test.each(Object.entries(CASES))('%s', (_, [id, given]) => expectCase(id, given));

test('Triton has another trouble where it found libs', () => {
  expect(rootOf(triton(String.raw`, '-LD:\\app\\python_embeded\\libs'`))?.rule).not.toBe('python/headers-missing');
});
