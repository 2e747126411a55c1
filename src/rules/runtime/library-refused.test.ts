import { testRule } from '../../../test/support/rules.js';

testRule('runtime/library-refused', {
  fires: {
    'another word size': {
      log: './wave: error while loading shared libraries: libz.so.1: wrong ELF class: ELFCLASS64',
      first: ':i386',
    },
    "another system's add-on": {
      log: 'Error: /srv/node_modules/wave/wave.node: invalid ELF header',
      first: 'npm rebuild',
    },
    'thread-local storage': {
      log: 'ImportError: /usr/lib/libgomp.so.1: cannot allocate memory in static TLS block',
      first: 'LD_PRELOAD="/usr/lib/libgomp.so.1',
    },
    'an executable stack': {
      log: 'ImportError: libviz.so.1: cannot enable executable stack as shared object requires: Invalid argument',
      first: '--clear-execstack',
    },
    'an older copy': {
      log: "wave: /opt/viz/lib/libz.so.1: version `ZLIB_1.2.9' not found (required by /usr/lib/libpng16.so.16)",
      first: '/usr/lib/libz.so.1',
    },
    "another MinGW's runtime": {
      log: 'The procedure entry point __gxx_personality_v0 could not be located in the dynamic link library wave.exe',
      first: 'libstdc++-6.dll',
    },
    "a Mac's other processor": {
      log: "ImportError: dlopen(/srv/blur.so, 0x0002): tried: '/srv/blur.so' (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))",
      cause: 'for x86_64',
      first: 'for arm64',
    },
    'an executable stack in PyTorch': {
      log: 'ImportError: libtorch_cpu.so: cannot enable executable stack as shared object requires: Invalid argument',
      first: '--upgrade "torch>=2.7"',
    },
    'an executable stack in a PyTorch of known version': {
      log: 'PyTorch version: 1.12.1+cu116\nImportError: libtorch_cpu.so: cannot enable executable stack as shared object requires: Invalid argument',
      first: /torch==2\.\d+\+cu/,
    },
    'an executable stack in its ROCm libraries': {
      log: 'ImportError: libamdhip64.so: cannot enable executable stack as shared object requires: Invalid argument',
      first: 'Upgrade PyTorch',
    },
  },
  nearMisses: {
    'a preloaded library':
      "ERROR: ld.so: object 'hook.so' from LD_PRELOAD cannot be preloaded (wrong ELF class: ELFCLASS32): ignored.",
    'a note that a program goes on after':
      'wave: /opt/viz/lib/libtinfo.so.6: no version information available (required by wave)',
  },
});
