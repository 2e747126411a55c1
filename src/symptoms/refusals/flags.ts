// A header's #error that names the flag or macro which it needs.
import type { Wording } from '../../model/symptom.js';
import { unique } from '../../model/words.js';

const FLAG =
  /(?<=[\s'"`(])(?:\/(?:Zc:\w{1,30}|permissive-|EH\w{1,3}|bigobj|arch:\w{1,8}|experimental:\w{1,20})|-(?:f[a-zA-Z][\w=-]{1,40}|D\w{2,60}(?:=\w{1,20})?|m(?:sse|ssse|avx|fma|f16c|aes|pclmul|cx16)[\w.]{0,8}(?<!\.)|pthread))(?![\w/])/g;
const ASKS = /\b(?:requires?|must|need|add|pass|compile|use|enable)/i;
const FORBIDS = /\b(?:remove|without|incompatible|cannot|not (?:be )?(?:supported|used?|compatible|work|compile))/i;

/** Messages that do not spell out their remedy. */
const UNSPOKEN: readonly [words: string, flag: string][] = [
  ['forbids macroizing', '-D_ALLOW_KEYWORD_MACROS'],
  ['Please #define _AFXDLL', '-D_AFXDLL'],
  ['_WIN32_WINNT', '-D_WIN32_WINNT=0x0A00'],
  ['__STDC_CONSTANT_MACROS', '-D__STDC_CONSTANT_MACROS'],
  ['C atomic support is not enabled', '/experimental:c11atomics'],
];

function flagsNamed(text: string): string[] {
  const unspoken = UNSPOKEN.find(([words]) => text.includes(words) && !/deprecat|conflict/.test(text))?.[1];
  const macro = /You can define (_SILENCE_\w{1,80})/.exec(text)?.[1];
  if (unspoken ?? macro) return [unspoken ?? `-D${macro}`];
  const flags = ASKS.test(text) && !FORBIDS.test(text) ? unique(text.match(FLAG) ?? []) : [];
  // Of alternatives, the first will do.
  return / or [-/]/.test(text) && !text.includes(' and /') ? flags.slice(0, 1) : flags;
}

export const FLAG_DEMANDS: readonly Wording[] = [
  {
    signs: ['#error', 'C1189', 'C2338', 'C4996', 'static assertion failed', 'static_assert failed'],
    read({ body, severity }) {
      const flags = severity === 'error' ? flagsNamed(body.slice(0, 1000)) : [];
      return flags.length > 0 ? { kind: 'flagsNeeded', flags } : undefined;
    },
  },
];
