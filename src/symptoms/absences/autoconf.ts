// autoconf and automake, when the package that defines a macro is not installed.
import type { Wording } from '../../model/symptom.js';
import { wording } from '../wording.js';
import { lacks, missing } from './lacks.js';

export const AUTOCONF: readonly Wording[] = [
  lacks(
    'macro',
    'autoconf',
    ['undefined macro: ', "LIBTOOL' is undefined", 'configure: line ', 'configure: '],
    /undefined macro: (?<name>\w{1,80})/,
    /(?<name>LIBTOOL)' is undefined/,
    // A macro that nothing expanded reaches the shell.
    /configure: line \d{1,6}: `\s{0,8}(?<name>[A-Z][A-Z\d]{1,20}_[A-Z\d_]{1,80})\(/,
    /configure: (?:line )?\d{1,6}: (?<name>[A-Z]{2,8}_[A-Z\d_]{2,80}): (?:command )?not found/,
  ),
  lacks('program', 'autoconf', ['Can\'t exec "'], /Can't exec "(?<name>[\w.+-]{1,40})"/),
  // Automake's script "missing" calls it a warning, and then fails.
  wording(
    ["' is missing on your system", "' is probably too old"],
    /^WARNING: [`']([\w.+-]{1,40})' is/,
    ([name = '']) => missing('program', name, 'autoconf'),
  ),
];
