// The Windows SDK.
import type { Row } from '../row.js';
import { WINDOWS_IMPORTS } from './windows-imports.js';

export const windows = (): Row[] => [
  {
    id: 'windows-sdk',
    name: 'the Windows SDK',
    origin: 'sdk',
    only: 'windows',
    headers:
      'windows.h Windows.h corecrt.h [wW]in[sS]ock2.h (ws|WS|Ws)2tcpip.h sdkddkver.h SDKDDKVer.h winres.h basetsd.h BaseTsd.h d3d1[12].h dxgi.h',
    libraries: 'kernel32 (lib|)ucrt(|d)',
    programs: 'rc mt midl',
    url: 'https://developer.microsoft.com/windows/downloads/windows-sdk/',
    packages: { visualStudio: 'Microsoft.VisualStudio.Component.Windows11SDK.22621' },
    also: [
      ...Object.entries(WINDOWS_IMPORTS).map(([windowsLink, exports]) => ({ windowsLink, exports })),
      { windowsLink: 'windowsapp', exports: 'WINRT_*' },
    ],
  },
  {
    id: 'legacy-stdio',
    name: 'the C library of Visual Studio 2013 and older',
    only: 'windows',
    windowsLink: 'legacy_stdio_definitions',
    exports: '(|v)(|f|s|sn)printf (f|s)scanf',
    also: [
      {
        exports: '__iob_func',
        linkAdvice:
          'Replace the library that uses it with one built by Visual Studio 2015 or newer, or build it from source.',
      },
    ],
  },
  { id: 'cppwinrt', name: 'C++/WinRT', only: 'windows', cmake: 'cppwinrt', packages: { vcpkg: 'cppwinrt' } },
  {
    id: 'd3dx',
    name: 'D3DX',
    only: 'windows',
    headers: '[dD]3[dD][xX](9|10|11)*',
    libraries: 'd3dx(9|10|11)(|d)',
    url: 'https://www.nuget.org/packages/Microsoft.DXSDK.D3DX',
    advice: 'The Windows SDK lacks it: in Visual Studio, add the NuGet package Microsoft.DXSDK.D3DX to the project.',
  },
];
