// pkg-config and pkgconf, and CMake's and autoconf's ways of passing their answer on.
import type { Wording } from '../../model/symptom.js';
import { wording } from '../wording.js';
import { isComplaint, lacks, missing } from './lacks.js';

const modulesIn = (list: string): string[] => list.match(/(?<![\w+.=<>-])[a-z][\w+.-]{0,80}/gi) ?? [];

export const PKG_CONFIG: readonly Wording[] = [
  lacks(
    'package',
    'pkg-config',
    ['required version is'],
    /Package '(?<name>[\w+.-]{1,80})' has version '(?<found>[\d.]{1,20})', required version is '(?<wanted>[^']{1,30})'/,
  ),
  lacks(
    'package',
    'pkg-config',
    ["'pkg-config --exists"],
    /'pkg-config --exists (?<name>[\w+.-]{1,80})' returned non-zero/,
  ),
  wording(
    ["Call to 'pkg-config "],
    /'pkg-config ([^']{1,200})' returned exit status (1|127) /,
    ([words = '', status]) => [
      ...words.split(' ').flatMap((word) => (/^\w[\w+.-]*$/.test(word) ? missing('package', word, 'pkg-config') : [])),
      ...(status === '127' ? [missing('program', 'pkg-config', 'pkg-config')] : []),
    ],
  ),
  lacks('program', 'pkg-config', ['pkg-config script could not'], /The (?<name>pkg-config) script could not be found/),
  lacks(
    'package',
    'pkg-config',
    ["Requested '"],
    /Requested '(?<name>[\w+.-]{1,80}) (?<wanted>[^']{1,30})' but version of .{1,80} is (?<found>[\d.]{1,20})/,
  ),
  lacks(
    'package',
    'pkg-config',
    [
      "No package '",
      "', required by '",
      "Package '",
      'pkg-config search path',
      'None of the required',
      'using pkg-config',
    ],
    /No package '(?<name>[\w+.-]{1,80})' found/,
    /Package '(?<name>[\w+.-]{1,80})',? (?:required by '[^']{1,80}', )?not found/,
    /Package (?<name>[\w+.-]{1,80}) was not found in the pkg-config search path/,
    /None of the required '(?<name>[\w+.-]{1,80})/,
    /(?:^|ERROR: )(?<name>[\w+.-]{1,80})(?: >= \S{1,20})? not found using pkg-config/,
  ),
  wording(
    ['required packages were not found', 'Package requirements ('],
    /required packages were not found:((?: - \S{1,100}){1,30})|Package requirements \(([^)]{1,400})\) were not met/,
    ([listed, required], message) =>
      isComplaint(message)
        ? modulesIn(listed ?? required ?? '').map((name) => missing('package', name, 'pkg-config'))
        : [],
  ),
];
