import { testRule } from '../../../test/support/rules.js';

testRule('toolkit/cub-thrust-mismatch', {
  fires: {
    'an error inside a separate copy': {
      log: '/env/include/cub/block/block_scan.cuh(103): error: argument list for class template "cub::WarpScan" is missing',
      confidence: 'possible',
      first: 'CUB_HOME',
    },
    "Thrust's check": {
      log: '/opt/cuda/include/thrust/system/cuda/config.h:78:2: error: #error The version of CUB in your include path is not compatible with this release of Thrust.',
      confidence: 'certain',
      advice: 'CUB_HOME',
    },
    'outside Python': {
      log: 'config.h:78:2: error: #error The version of CUB in your include path is not compatible with this release of Thrust.',
      first: '-DTHRUST_IGNORE_CUB_VERSION_CHECK',
    },
  },
  nearMisses: {
    "an error in the toolkit's copy":
      '/usr/local/cuda/include/cub/block/block_scan.cuh(103): error: argument list for class template "cub::WarpScan" is missing',
    'a missing CUB': 'wave.cu:3:10: fatal error: cub/cub.cuh: No such file or directory',
  },
});
