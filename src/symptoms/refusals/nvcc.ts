// nvcc, its stages, and the checks in the toolkit's host_config.h. They are never translated.
import type { Symptom, Wording } from '../../model/symptom.js';
import type { OptionRefusal, Refuser } from '../../model/symptoms/refusals.js';
import type { Version } from '../../model/version.js';
import { inventedArchitecture } from '../typed/architecture-spelling.js';
import { wording } from '../wording.js';
import { standardNamed } from './standards.js';

function architecture(by: Refuser, value: string): Symptom {
  const name = /^(?:compute|sm|lto)\\?_(\d{2,3}[af]?)$/.exec(value)?.[1];
  // The tables leave out Tesla, the first generation: sm_10 to sm_13.
  if (name && (!inventedArchitecture(name) || Number(name) <= 13))
    return { kind: 'architectureRefused', by, architecture: name };
  return /^(?:native|all|all-major)$/.test(value)
    ? { kind: 'architectureRefused', by, architecture: value }
    : { kind: 'architectureMisspelt', by, value };
}

const option = (reason: OptionRefusal['reason'], name = '', value?: string): Symptom => ({
  kind: 'optionRefused',
  by: 'nvcc',
  option: name,
  reason,
  value,
});

function badValue(name: string, value: string): Symptom {
  if (name === 'gpu-name') return architecture('ptxas', value);
  if (/^(?:gpu-|generate-code|arch$)/.test(name)) return architecture('nvcc', value);
  const year = name === 'std' && /^c\+\+\d\d$/.test(value) ? standardNamed(value.slice(-2)) : undefined;
  return year ? { kind: 'standardRefused', by: 'nvcc', year, language: 'cuda' } : option('badValue', name, value);
}

const hostCompiler = (tool: 'gcc' | 'clang' | 'msvc', to?: Version): Symptom => ({
  kind: 'versionRefused',
  by: 'nvcc',
  tool,
  accepts: { to },
});

const before = (version: string | undefined): Version | undefined => version && String(Number(version) - 1);

/** The last compiler number that the Visual Studio of each year can have. */
const LAST_OF_YEAR: Partial<Record<string, Version>> = { 2015: '19.00', 2017: '19.16', 2019: '19.29', 2022: '19.49' };

export const NVCC: readonly Wording[] = [
  wording(
    ['nsupported gpu architecture', 'nsupported GPU architecture', 'Unknown arch name'],
    // People who quote it change or drop the quotes.
    /(?:nsupported (?:gpu|GPU) architecture:?|Unknown arch name) ?(?:['"‘`]([^'"’`]{0,200})['"’`]|['"‘`]?((?:compute|sm)\\?_\w{2,4})\b)/,
    ([quoted, bare]) => architecture('nvcc', quoted ?? bare ?? ''),
  ),
  wording(
    ['is not defined for option'],
    /Value ['"‘`](.{0,200})['"’`] is not defined for option ['"‘`]?([\w-]{1,40})/,
    ([value = '', name = '']) => badValue(name, value),
  ),
  wording(['invalid value for --gpu-architecture'], /invalid value for --gpu-architecture/, () => ({
    kind: 'optionRefused',
    by: 'nvrtc',
    option: '--gpu-architecture',
    reason: 'badValue',
  })),
  wording(
    ["nknown option '", 'nknown option -', 'nknown option "'],
    /(?:[Nn]vcc|NVCC).{1,20}nknown option (?:'([^']{1,300})'|['"`]?([^'"` ]{1,300}))/,
    ([quoted, bare]) => option('unknown', quoted ?? bare),
  ),
  wording(['argument expected after'], /nvcc.{1,20}argument expected after '([\w-]{1,40})'/, ([name]) =>
    option('noValue', name),
  ),
  // Of the options that take a number, only -O is also gcc's and cl's, or is often left bare.
  wording(["': expected a number"], /nvcc.{1,20}'([^']{1,100})': expected a number/, ([value]) =>
    option('badValue', 'optimize', value),
  ),
  wording(['redefinition of argument'], /nvcc.{1,20}redefinition of argument '([\w-]{1,60})'/, ([name]) =>
    option('repeated', name),
  ),
  wording(
    ['unsupported GNU version', 'gcc versions later than'],
    /(?:later than (\d\d?)|gcc (\d\d?)(?:\.0)? and up|$)/,
    ([last, next]) => hostCompiler('gcc', last ?? before(next)),
  ),
  wording(['unsupported clang version'], /less than (\d\d?)|$/, ([next]) => hostCompiler('clang', before(next))),
  wording(
    [
      'unsupported Microsoft Visual',
      'Only the versions between',
      'Update >= 2 is not supported yet',
      'cannot find a supported version of Microsoft',
      'cannot find a supported cl version',
    ],
    /and (20\d\d)(?: \(inclusive\))? are|$/,
    ([year = '']) => hostCompiler('msvc', LAST_OF_YEAR[year]),
  ),
  wording(
    ['Failed to verify gcc version', 'Use --override to override', 'Failed compiler check. Override'],
    /verify gcc version|Failed compiler check|unsupported compiler.{1,40}--override/,
    () => ({ kind: 'versionRefused', by: 'cudaInstaller', tool: 'gcc', accepts: {} }),
  ),
];
