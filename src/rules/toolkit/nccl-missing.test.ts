import { testRule } from '../../../test/support/rules.js';

testRule('toolkit/nccl-missing', {
  fires: {
    'the header': {
      log: '/src/wave.cpp:3:10: fatal error: nccl.h: No such file or directory',
      confidence: 'likely',
      advice: ['libnccl-dev', 'NCCL_HOME'],
    },
    'a crate on Windows': {
      log: "C:\\wave>cargo build\n  = note: LINK : fatal error LNK1181: cannot open input file 'nccl.lib'",
      first: 'nccl feature',
    },
  },
  nearMisses: {
    'an optional search': '-- Could NOT find NCCL (missing: NCCL_INCLUDE_DIR)',
  },
});
