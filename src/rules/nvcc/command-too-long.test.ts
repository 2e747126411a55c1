import { testRule } from '../../../test/support/rules.js';

testRule('nvcc/command-too-long', {
  fires: {
    cmd: {
      log: `FAILED: blur.dll
The command line is too long.`,
      confidence: 'likely',
      cause: '8,191',
      advice: 'RESPONSE_FILE',
    },
    Ninja: {
      log: 'ninja: fatal: CreateProcess: The parameter is incorrect. (is the command line too long?)',
      first: 'RESPONSE_FILE',
      confidence: 'likely',
    },
    libtool: { log: './libtool: line 1700: /usr/bin/cc: Argument list too long', first: 'lt_cv_sys_max_cmd_len=8192' },
    'a Makefile': {
      log: 'make: /bin/sh: Argument list too long\nmake: *** [Makefile:9: wave] Error 127',
      first: '@FILE',
    },
  },
  nearMisses: {
    'PATH grown by vcvars': `call vcvars64.bat
The input line is too long.`,
  },
});
