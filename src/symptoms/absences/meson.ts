import type { Wording } from '../../model/symptom.js';
import { wording } from '../wording.js';
import { lacks, missing } from './lacks.js';

export const MESON: readonly Wording[] = [
  lacks(
    'package',
    'meson',
    ['ERROR: Dependency', 'Native dependency', 'Invalid version of dependency'],
    /(?:ERROR: Dependency|Native dependency) ["']?(?<name>[\w+.-]{1,80})["']? (?:not found|is required but not found)/,
    /Invalid version of dependency, need '(?<name>[\w+.-]{1,80})' \['(?<wanted>[^']{1,30})'[^\]]{0,40}\] found '(?<found>[^']{1,30})'/,
    /Dependency lookup for (?<name>[\w+.-]{1,80}) with .{1,40}Invalid version, need '[^']{1,80}' \['(?<wanted>[^']{1,30})'[^\]]{0,40}\] found '(?<found>[^']{1,30})'/,
  ),
  wording(['Python dependency not found'], /ERROR: Python/, () => missing('header', 'Python.h', 'meson')),
  wording(['ERROR: Include dir'], /Include dir (\S{1,300}) does not exist/, ([path = '']) => ({
    kind: 'missingFile',
    path,
    role: 'folder',
  })),
  lacks('library', 'meson', [" library '"], /(?:static|ERROR: \S{1,8}) library '(?<name>[\w+.-]{1,80})' not found/),
  lacks(
    'program',
    'meson',
    ['Unknown compiler(s)'],
    /Unknown compiler\(s\): \[\['(?<name>gfortran|valac|rustc|nasm|javac)/,
  ),
  wording(['Unknown compiler(s)'], /: \[\['(?:ifort|ifx|flang)'/, () => missing('program', 'gfortran', 'meson')),
  lacks('module', 'meson', ['is missing modules: '], /is missing modules: (?<name>\w{1,40})/),
  lacks('header', 'meson', [" header '"], /ERROR: \S{1,8} header '(?<name>[^']{1,200})' not (?:found|usable)/),
  lacks(
    'program',
    'meson',
    ['ERROR: Program', 'Could not detect Ninja', 'Pkg-config ', 'Pkg-config binary'],
    /Program(?:\(s\))? \[?'(?<name>[^' ]{1,200})[^']{0,200}'\]? not found/,
    /Could not detect (?<name>Ninja)/,
    /(?<name>Pkg-config) (?:binary )?for machine .{1,40}not found/,
  ),
];
