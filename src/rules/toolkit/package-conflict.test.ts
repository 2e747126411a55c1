import { testRule } from '../../../test/support/rules.js';

testRule('toolkit/package-conflict', {
  fires: {
    'a deleted image': {
      log: 'docker: Error response from daemon: manifest for nvidia/cuda:latest not found: manifest unknown',
      confidence: 'likely',
      cause: 'nvidia/cuda:latest',
    },
    'an old signing key': {
      log: "E: The repository 'https://developer.download.nvidia.com/compute/cuda/repos/ubuntu1804/x86_64  InRelease' is not signed.",
      confidence: 'likely',
      first: '3bf863cc.pub',
    },
    apt: {
      log: `The following packages have unmet dependencies:
 libnvinfer-dev : Depends: libnvinfer-dev-data (= 2.1) but 2.4 is to be installed
E: Unable to correct problems, you have held broken packages.`,
      confidence: 'likely',
      cause: 'libnvinfer-dev',
      advice: 'apt-cache madison',
    },
    'a package that apt does not list': {
      log: 'E: Unable to locate package cuda-toolkit-12-6',
      confidence: 'likely',
      advice: 'cuda-keyring',
    },
    'a toolkit whose profiler needs a library that the release dropped': {
      log: `$ sudo apt install cuda-toolkit-12-2
The following packages have unmet dependencies:
 nsight-systems-2023.2.3 : Depends: libtinfo5 but it is not installable
E: Unable to correct problems, you have held broken packages.`,
      first: 'cuda-version=12.2',
    },
    'an image of an earlier update': {
      log: 'ERROR: failed to solve: nvidia/cuda:11.7.0-devel-ubuntu20.04: not found',
      first: 'nvidia/cuda:11.7.1-devel-ubuntu20.04',
    },
    'the meta-package': {
      log: ' cuda : Depends: cuda-12-4 (>= 12.4.0) but it is not going to be installed\nE: Unable to correct problems, you have held broken packages.',
      first: 'cuda-toolkit-12.4',
    },
  },
  nearMisses: {
    'another repository': "E: The repository 'https://example.org/apt stable InRelease' is not signed.",
    'other packages': `The following packages have unmet dependencies:
 gimp : Depends: gimp-data (= 2.1) but 2.4 is to be installed
E: Unable to correct problems, you have held broken packages.`,
  },
});
