import { testMachineCheck } from '../../../test/support/machine-checks.js';
import { healthyLinux, linux, windows } from '../../../test/support/machines.js';

const future = () => linux().cuda('15.0.10', { limits: { gcc: 17, msvc: '_MSC_VER < 1930 || _MSC_VER >= 1970' } });

testMachineCheck('host/unsupported-version', {
  fires: {
    'gcc is too new, and an older one is installed': {
      machine: healthyLinux().gcc('14.2.0').gcc('13.3.0', '/usr/bin/g++-13'),
      cause: 'CUDA 12.6 refuses gcc 14',
      advice: /^.*\n.*=\/usr\/bin\/g\+\+-13/,
    },
    'the GPU needs a newer toolkit too': {
      machine: linux().cuda('12.1.105').gcc('13.2.0').gpu('NVIDIA GeForce RTX 5080', '12.0', '575.51.03', '12.9'),
      advice: /^Install .{0,30}CUDA 12\.8 or newer/,
    },
    'MSVC is too new, and an older toolset is installed': {
      machine: windows()
        .cuda('12.1.105')
        .visualStudio('17.11.35327.3', {
          toolsets: { '14.38.33130': '11.6', '14.41.34120': '12.4' },
          integrations: ['12.1'],
        })
        .cmake('3.30.5'),
      cause: 'CUDA 12.1 refuses MSVC 19.41',
      advice: 'version=14.38',
    },
    'the limit of a release newer than the tables': {
      machine: future().gcc('18.1.0'),
      cause: 'newest that it accepts is gcc 17',
    },
  },
  nearMisses: {
    'the newest gcc that it accepts': healthyLinux().gcc('13.9.0'),
    'a release and a gcc newer than the tables': future().gcc('17.1.0'),
    'a gcc that is only installed': healthyLinux().gcc('15.1.0', '/usr/bin/g++-15'),
  },
});
