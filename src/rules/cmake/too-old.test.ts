import { cmakeError, ranCmake } from '../../../test/support/cmake-errors.js';
import { testRule } from '../../../test/support/rules.js';

const nvcc = (version) => `-- The CUDA compiler identification is NVIDIA ${version}\n`;
const dialect = (year) =>
  cmakeError(
    'add_library',
    `Target "blur" requires the language dialect "CUDA${year}".  But the current\ncompiler "NVIDIA" does not support this, or CMake does not know the flags\nto enable it.`,
  );
const noTarget = cmakeError('add_library', 'Target "blur" links to target "CUDA::cufft" but the target was not found.');

testRule('cmake/too-old', {
  fires: {
    'a newer generator expression': {
      log: 'CMake Error at CMakeLists.txt:7 (target_compile_options):\n  Error evaluating generator expression:\n\n    $<COMPILE_LANG_AND_ID:CUDA,NVIDIA>\n\n  Expression did not evaluate to a known generator expression',
      confidence: 'likely',
      cause: '3.15',
    },
    'a default destination': {
      log: 'CMake Error at CMakeLists.txt:7 (install):\n  install TARGETS given no LIBRARY DESTINATION for shared library target "blur".',
      confidence: 'likely',
      cause: '3.14',
    },
    'no CUDA language': {
      log: 'CMake Error: Could not find cmake module file: CMakeDetermineCUDACompiler.cmake',
      cause: '3.8',
    },
    'a declared minimum': {
      log: cmakeError('cmake_minimum_required', 'CMake 3.24 or higher is required.  You are running version 3.22.1'),
      confidence: 'certain',
      cause: ['3.24', '3.22.1'],
      advice: 'cmake>=3.24,<4',
    },
    'a minimum of 4': {
      log: 'CMake 4.1 or higher is required.  You are running version 3.28.3',
      advice: /cmake>=4\.1['"]/,
    },
    'C++20 with an nvcc that has it': { log: nvcc('12.4.131') + dialect('20'), confidence: 'likely', cause: '3.25.2' },
    'C++20 with no version at all': { log: dialect('20'), confidence: 'possible', cause: 'CMake 3.25.2' },
    'C++17 in the old wording': {
      log: cmakeError(
        'add_library',
        'Target "blur" requires the language dialect "CUDA17" , but CMake does not\nknow the compile flags to use to enable it.',
      ),
      cause: '3.18',
    },
    'a standard that it never heard of': {
      log: cmakeError('add_library', "CUDA_STANDARD is set to invalid value '17'"),
      cause: '3.18',
    },
    'a CUDA:: target': { log: ranCmake('3.16.3') + noTarget, confidence: 'certain', cause: ['CUDA::cufft', '3.17'] },
    FindCUDAToolkit: {
      log: cmakeError(
        'find_package',
        'By not providing "FindCUDAToolkit.cmake" in CMAKE_MODULE_PATH this project\nhas asked CMake to find a package configuration file provided by\n"CUDAToolkit", but CMake did not find one.',
      ),
      cause: '3.17',
    },
    cublas_device: {
      log:
        ranCmake('3.12') +
        'CMake Error: The following variables are used in this project, but they are set to NOTFOUND.\nPlease set them or make sure they are set and tested correctly in the CMake files:\nCUDA_cublas_device_LIBRARY (ADVANCED)\n    linked by target "blur" in directory /src',
      cause: '3.12.2',
    },
    'a newer command': {
      log: cmakeError('target_link_options', 'Unknown CMake command "target_link_options".'),
      cause: '3.13',
    },
    'a newer sub-command': { log: cmakeError('file', 'file does not recognize sub-command REAL_PATH'), cause: '3.19' },
    'a newer policy': {
      log: cmakeError('cmake_policy', 'Policy "CMP0135" is not known to this version of CMake.'),
      cause: 'CMP0135',
    },
    'a newer generator': { log: 'CMake Error: Could not create named generator Visual Studio 18 2026', cause: '4.2' },
    'a keyword taken for a URL': {
      log: `CMake Error at /usr/share/cmake-3.22/Modules/ExternalProject.cmake:2806 (message):
  At least one entry of URL is a path (invalid in a list)`,
      first: '3.24',
    },
    '-B with a space': {
      log: `$ cmake . -B build
CMake Error: The source directory "/home/a/p/build" does not exist.`,
      first: '3.13',
    },
    'C++20 before CMake knew it': {
      log: 'CMake Error in CMakeLists.txt:\n  Target "frob" requires the language dialect "CXX20" , but CMake does not know the compile flags to use to enable it.',
      first: 'CMake 3.12',
    },
  },
  nearMisses: {
    'a build folder given alone': `$ cmake build
CMake Error: The source directory "/home/a/p/build" does not exist.`,
    'an nvcc that lacks C++20': nvcc('11.8.89') + dialect('20'),
    'a CMake that prints timings': `-- Configuring done (2.1s)\n${dialect('20')}`,
    'a recent CMake without the target': ranCmake('3.28.3') + noTarget,
    "the project's own command": cmakeError('add_kernel', 'Unknown CMake command "add_kernel".'),
    'a missing include(FetchContent)':
      ranCmake('3.28.3') +
      cmakeError('FetchContent_MakeAvailable', 'Unknown CMake command "FetchContent_MakeAvailable".'),
  },
});
