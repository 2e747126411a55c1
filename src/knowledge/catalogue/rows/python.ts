// Python, and the packages that builds import or compile against. A module that is not here is never offered for
// installing: its name in a log need not be a package that is safe to install.
import type { Row } from '../row.js';

const module = (id: string, modules = id.replaceAll('-', '_')): Row => ({
  id,
  modules,
  packages: { pip: id, conda: id },
});

const rows = (): Row[] => [
  {
    id: 'python',
    name: 'Python',
    programs: 'python3',
    aliases: 'PythonInterp',
    packages: {
      apt: 'python3',
      dnf: 'python3',
      pacman: 'python',
      msys2: 'python',
      brew: 'python',
      conda: 'python',
      winget: 'Python.Python.3.12',
    },
  },
  {
    id: 'python-command',
    name: 'the command "python"',
    programs: 'python',
    packages: {
      apt: 'python-is-python3',
      dnf: 'python-unversioned-command',
      pacman: 'python',
      conda: 'python',
      winget: 'Python.Python.3.12',
    },
  },
  {
    id: 'python-headers',
    name: "Python's development files",
    headers: 'Python.h pyconfig.h',
    libraries: 'python3* python2*',
    symbols: 'Py[A-HJ-Z_]* PyI(mport|ndex|ter|nterpreter|nstance)* _Py*',
    target: 'Python::Python',
    linkAdvice:
      'Use the Python whose headers you compile with. A program must link libpython too: Python::Python in CMake.',
    cmake: 'Python3',
    aliases: 'PythonLibs',
    packages: { apt: 'python3-dev', dnf: 'python3-devel', pacman: 'python' },
  },
  {
    id: 'torch',
    name: 'PyTorch',
    modules: 'torch',
    headers: 'torch/* ATen/* c10/*',
    libraries: 'torch torch_(cpu|cuda|python|hip|global_deps|cuda_cu|cuda_cpp) c10 c10_(cuda|hip)',
    symbols: 'c10::* at::* torch::* caffe2::*',
    linkAdvice:
      'Link the torch whose headers you compile with: ${TORCH_LIBRARIES} in CMake, or torch, torch_cpu, torch_cuda, c10 and c10_cuda.',
    cmake: 'Torch',
    aliases: 'Caffe2 libtorch',
    url: 'https://pytorch.org/get-started/locally/',
    packages: { pip: 'torch', conda: 'pytorch' },
    also: [
      { symbols: 'c10::cuda::*', link: 'c10_cuda', windowsLink: 'c10_cuda' },
      { headers: 'THC/THC.h TH/TH.h THC/THCGeneral.h', until: '1.10', instead: 'ATen/cuda/CUDAContext.h' },
    ],
  },
  {
    ...module('tensorflow'),
    name: 'TensorFlow',
    headers: 'tensorflow/core/*',
    libraries: 'tensorflow_framework tensorflow_cc',
    symbols: 'tensorflow::* tsl::*',
    linkAdvice:
      'Build against the TensorFlow that loads it, with the flags of tf.sysconfig.get_compile_flags() and get_link_flags(). They add -ltensorflow_framework and the right _GLIBCXX_USE_CXX11_ABI; put the link flags last.',
  },
  { ...module('numpy'), name: 'NumPy', headers: 'numpy/*', programs: 'f2py' },
  {
    id: 'pybind11',
    modules: 'pybind11',
    headers: 'pybind11/*',
    cmake: 'pybind11',
    macros: 'pybind11_add_module',
    packages: {
      pip: 'pybind11',
      conda: 'pybind11',
      apt: 'pybind11-dev',
      dnf: 'pybind11-devel',
      pacman: 'pybind11',
      brew: 'pybind11',
      vcpkg: 'pybind11',
      conan: 'pybind11',
    },
  },
  { ...module('nanobind'), headers: 'nanobind/*', cmake: 'nanobind', macros: 'nanobind_add_module' },
  { ...module('cython', 'Cython'), name: 'Cython', programs: 'cython' },
  { ...module('maturin'), programs: 'maturin' },
  module('setuptools', 'setuptools distutils'),
  module('meson-python', 'mesonpy'),
  module('scikit-build', 'skbuild'),
  module('pyyaml', 'yaml'),
  ...[
    'wheel',
    'packaging',
    'psutil',
    'setuptools-scm',
    'setuptools-rust',
    'scikit-build-core',
    'hatchling',
    'cffi',
    'jinja2',
    'typing-extensions',
  ].map((id) => module(id)),
];

export const python = (): Row[] => rows().map((row) => ({ origin: 'python', ...row }));
