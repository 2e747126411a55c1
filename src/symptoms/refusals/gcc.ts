// gcc, and the linker that it runs.
import type { Wording } from '../../model/symptom.js';
import { wording } from '../wording.js';
import { standardNamed } from './standards.js';

export const GCC: readonly Wording[] = [
  wording(
    [
      'unrecognized command line option',
      'unrecognized command-line option',
      'cc1: error: unrecognized option',
      'unbekannte Kommandozeilenoption',
      'option de ligne de commande',
      '无法识别的命令行选项',
    ],
    /(?:line option|cc1: error: unrecognized option|zeilenoption|de commande(?: non reconnue)?|命令行选项) ?['"`‘“«»] ?(-[^'"`’”«» ]{1,200})/,
    ([option = ''], { severity }) => {
      if (severity === 'warning' || severity === 'note') return undefined;
      const year = standardNamed(/^-std=(?:c|gnu)\+\+(\w\w)$/.exec(option)?.[1]);
      return year
        ? { kind: 'standardRefused', by: 'gcc', year, language: 'cxx' }
        : { kind: 'optionRefused', by: 'gcc', option, reason: 'unknown' };
    },
  ),
  wording([': no option '], /error: '?(-W(?:no-)?error=[\w+=-]{1,60})'?: no option/, ([option = '']) => ({
    kind: 'optionRefused',
    by: 'gcc',
    option,
    reason: 'unknown',
  })),
  wording(
    ['bad value', 'unknown value'],
    /(?:bad|unknown) value \(?'?([\w.+-]{2,60})'?\)? for '?(-m(?:arch|tune|cpu))/,
    ([value, option = '']) => ({ kind: 'optionRefused', by: 'gcc', option, reason: 'badValue', value }),
  ),
  wording(
    ['unrecognized option', 'unknown option', 'unknown argument'],
    /\bld(?:\.\w{1,5})?: (?:error: )?(?:unrecognized option|unknown options?:|unknown argument:?) '?(-[^' ]{1,200})/,
    ([option = '']) => ({ kind: 'optionRefused', by: 'ld', option, reason: 'unknown' }),
  ),
];
