// GNU ld, gold, lld, mold and Apple's ld, and the compiler drivers that run them.
import type { Wording } from '../../model/symptom.js';
import { wording } from '../wording.js';
import { lacks, missing } from './lacks.js';

export const LINKERS: readonly Wording[] = [
  lacks(
    'library',
    'linker',
    [
      'cannot find -l',
      'unable to find library',
      'library not found',
      'ld: library ',
      "error: library '",
      "fatal: library '",
      '找不到 -l',
      'が見つかりません',
      'kann nicht gefunden werden',
      'trouver -l',
      'найти -l',
      'encontrar -l',
      'localizar -l',
      'trovare -l',
      'знайти -l',
      'hitta -l',
      'bulunamadı',
    ],
    /(?:find|find library|not found for|找不到|trouver|найти|encontrar|localizar|trovare|знайти|hitta) -l:?(?<name>[\w+][\w+.:-]{0,200}(?<![.:])|\/[^\s:]{1,400}|[A-Z]:[\\/][^:]{1,400})(?![\w+]|:?[\\/])/,
    /-l:?(?<name>[\w+][\w+.-]{0,200}) (?:が見つかりません|kann nicht|bulunamadı)/,
    /(?:ld|(?:ld|tcc)(?:\.exe)?: (?:error|fatal)): library '(?<name>[\w+.-]{1,200})' not found/,
    /mold: .{0,20}library not found: (?<name>[\w+.-]{1,200})/,
  ),
  lacks(
    'library',
    'linker',
    ['cannot find ', 'No such file or directory', 'no such file or directory'],
    /(?:ld|gold|cc|\+\+|clang)[\w.-]{0,8}: (?:error: )?(?:cannot find |cannot open |no such file or directory: ')?(?!-l)(?<name>[^\s:'"]{1,400}\.(?:lib|a|so(?:\.\d{1,4}){0,4}))(?:$|'|: No such| inside)/,
  ),
  lacks('program', 'compiler', ['invalid linker name'], /-fuse-ld=(?<name>lld|mold)'/),
  // The C library's start-up objects come in the same package as libc.so.
  wording(['cannot find crt', 'cannot find Scrt'], /cannot find S?crt[1in]\.o/, () =>
    missing('library', 'crt1.o', 'linker'),
  ),
  // Only a warning, but the undefined references that follow it are its work.
  wording(
    ['not found (try using -rpath'],
    /warning: ([^\s,]{1,300}), needed by ([^,]{1,600}), not found/,
    ([file = '', neededBy]) => missing('sharedLibrary', file, 'linker', { neededBy }),
  ),
];

/** After an undefined reference, ld names a library that has the symbol and that the link left out. */
export const libraryLeftOut = (text: string): string | undefined =>
  /(lib[\w+.-]{1,80}\.so[\d.]{0,12})(?:: error adding symbols: DSO missing| so try adding it)/.exec(text)?.[1];
