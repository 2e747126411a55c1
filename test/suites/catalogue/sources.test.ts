// The catalogue's rows, against Debian's package list and the files of real packages.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { providerOf, providers } from '../../../src/knowledge/catalogue/index.js';
import { atLeast, atMost } from '../../../src/model/version.js';
import { cudaRoot } from '../../support/toolchains.js';

const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe' });

const fromDebian = providers().filter(({ origin }) => !['cuda', 'nvidia', 'driver', 'rocm'].includes(origin));

test('apt knows every package that is not from NVIDIA or AMD', () => {
  const known = new Set(run('apt-cache', 'pkgnames').split('\n'));
  // KDE Frameworks 6 came after Debian 12.
  const names = fromDebian.flatMap(({ packages }) => packages.apt ?? []).filter((name) => !name.startsWith('libkf6'));
  expect(names.filter((name) => !known.has(name))).toEqual([]);
});

test('an installed development package has the header that its row names, and no other row takes its libraries', () => {
  const installed = new Set(run('dpkg-query', '--show', '--showformat=${Package}\\n').split('\n'));
  const here = fromDebian.filter(({ packages }) =>
    packages.apt?.every((name) => installed.has(name) && name.endsWith('-dev')),
  );
  expect(here.length).toBeGreaterThan(0);
  const wrong = here.flatMap(({ id, header, packages }) => {
    const files = run('dpkg-query', '--listfiles', ...packages.apt).split('\n');
    const hasHeaders = files.some((file) => /^\/usr\/include\/.*\.h$/.test(file));
    const lacking = header && hasHeaders && !files.some((file) => file.endsWith(`/${header}`)) ? [header] : [];
    const taken = files.filter((name) => {
      const owner = name.endsWith('.so') ? providerOf({ kind: 'library', name })?.provider : undefined;
      return owner?.packages.apt && !owner.packages.apt.some((one) => packages.apt.includes(one));
    });
    return [...lacking, ...taken].map((file) => `${id}: ${file}`);
  });
  expect(wrong).toEqual([]);
});

describe.each(['12.1', '12.9', '13.2'])('CUDA %s', (cuda) => {
  const folder = (name) => join(cudaRoot(cuda), 'targets/x86_64-linux', name);

  test('has no header that the catalogue dates to other releases', () => {
    const headers = readdirSync(folder('include'), { recursive: true }).map((path) =>
      String(path).replace(/^cccl\//, ''),
    );
    const misdated = headers.filter((name) => {
      const { since = cuda, until = cuda } = providerOf({ kind: 'header', name }) ?? {};
      return !atLeast(cuda, since) || !atMost(cuda, until);
    });
    expect(headers).toContain('cuda_runtime.h');
    expect(misdated).toEqual([]);
  });

  test('exports from libcudart only what the catalogue links from it', () => {
    const symbols = run('nm', '-D', '--defined-only', folder('lib/libcudart.so')).match(/(?<= T )\S+/g);
    const linked = symbols.map((name) => providerOf({ kind: 'symbol', name })?.link.unix.join());
    expect(new Set(linked.filter((_, index) => /^_*cuda[A-Z]/.test(symbols[index])))).toEqual(new Set(['cudart']));
  });
});
