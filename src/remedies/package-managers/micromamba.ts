// Fetches micromamba, for a person who has none.
import type { Step } from '../../model/fix.js';
import type { Site } from '../../model/site.js';
import { bash, run } from './manager.js';

const DOWNLOAD = 'https://github.com/mamba-org/micromamba-releases/releases/download/2.0.5-0/micromamba';

/** SHA-256 of the program in conda-forge's packages, which the release copies. For x86-64, then for Arm. */
const CHECKSUMS = {
  linux: [
    'cdf5a2e18d213617b6c5c32d8763b4e8fc05f8173b4f4017997683cb984357eb',
    '319a95b8a816989caf1fa80b7a6fde7225732882e656b151a019a21f395fcdf9',
  ],
  osx: [
    'f0a15f80faa0a462c23643f3e307acafa92434200658d5b0e19f914fbb902dda',
    'a8d78f72db1bdcd24e7758551006610a15beb40a34006b3e3e176085a0dbc780',
  ],
  win: 'c8e1340a1b73bcae565800b7d48ed84682af065b6ffeae10c220dda1468b8b4e',
};

const ON_WINDOWS = '${env:USERPROFILE}\\.whybuild\\micromamba.exe';

const CHECK_ON_WINDOWS: Step = {
  kind: 'script',
  text: {
    cmd: `certutil -hashfile "%USERPROFILE%\\.whybuild\\micromamba.exe" SHA256 | findstr /i ${CHECKSUMS.win} >nul || del "%USERPROFILE%\\.whybuild\\micromamba.exe"`,
    powershell: `Get-FileHash "${ON_WINDOWS}" | Where-Object Hash -ne '${CHECKSUMS.win}' | Remove-Item -LiteralPath { $_.Path }`,
    bash: `f="$USERPROFILE/.whybuild/micromamba.exe"; sha256sum <"$f" | grep -q ${CHECKSUMS.win} || rm "$f"`,
  },
};

/** The program, and what fetches it. A download with another checksum is never run. */
export function micromamba({ platform, macos }: Site): [program: string, ...fetch: Step[]] {
  if (platform === 'windows')
    return [
      ON_WINDOWS,
      run('curl.exe', '-fsSL', '--create-dirs', '-o', ON_WINDOWS, `${DOWNLOAD}-win-64`),
      CHECK_ON_WINDOWS,
    ];
  const system = macos ? 'osx' : 'linux';
  const fetch = [
    'm=~/.whybuild/micromamba',
    `curl -fsSL --create-dirs -o "$m" "${DOWNLOAD}-${system}-$(uname -m | sed s/x86_//)"`,
    `${macos ? 'shasum -a 256' : 'sha256sum'} "$m" | grep -qE '^(${CHECKSUMS[system].join('|')})'`,
    'chmod +x "$m"',
    'PATH="$PATH:$HOME/.whybuild"',
  ];
  return ['micromamba', bash(`command -v micromamba >/dev/null || { ${fetch.join(' && ')}; }`)];
}
