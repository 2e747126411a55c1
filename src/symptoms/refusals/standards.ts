// Which C++ standard an error asks for, and whether the build's compiler has it.
import { firstCompilerWithStandard } from '../../knowledge/compatibility/compilers.js';
import type { HostCompiler } from '../../knowledge/cuda.js';
import type { Facts } from '../../model/facts.js';
import type { Message } from '../../model/message.js';
import type { Wording } from '../../model/symptom.js';
import type { Standard, StandardDemand } from '../../model/symptoms/refusals.js';
import { atLeast } from '../../model/version.js';
import { withDetails } from '../surroundings.js';

type Need = Omit<StandardDemand, 'kind'>;

const STANDARD_SIGNS: readonly string[] = [
  'C++1',
  'C++2',
  'c++1',
  'c++2',
  'C++ 1',
  'C++ 2',
  '"std"',
  "'std'",
  'std::',
  '“std”',
  'nullptr',
  'concept',
  'consteval',
  'enabled in this mode',
  'compatible compiler is required',
  'at least C++',
  'ISO C++ 2011',
  'You need C++',
  'c++0x_warning.h',
  'constexpr',
  'C++98',
  'consecutive right angle',
  "should be '> >'",
  'C7525',
  'C2429',
  'C7555',
  'C7582',
  'C2653',
  'C3083',
  'C2871',
  'not a namespace-name',
  "'requires' does",
  'expected primary-expression',
];

const NAMES: [Standard, string][] = [
  [
    14,
    'make_unique enable_if_t decay_t conditional_t remove_reference_t remove_cv_t index_sequence make_index_sequence integer_sequence',
  ],
  [
    17,
    'optional nullopt nullopt_t make_optional variant monostate visit any string_view basic_string_view filesystem byte clamp apply invoke invoke_result invoke_result_t void_t bool_constant conjunction disjunction negation in_place in_place_t scoped_lock shared_mutex gcd lcm as_const launder',
  ],
  [
    20,
    'span ranges bit_cast numbers remove_cvref_t type_identity_t source_location jthread same_as integral floating_point is_constant_evaluated endian strong_ordering weak_ordering partial_ordering format vformat format_string formatter erase_if ssize to_array lerp midpoint popcount countl_zero countr_zero bit_width bit_ceil has_single_bit rotl rotr bind_front construct_at atomic_ref stop_token views convertible_to derived_from invocable u8string',
  ],
  [23, 'expected unexpected to_underlying unreachable byteswap mdspan print println move_only_function'],
];

const YEARS: Record<string, Standard> = {
  '0x': 11,
  '11': 11,
  '1y': 14,
  '14': 14,
  '1z': 17,
  '17': 17,
  '2a': 20,
  '20': 20,
  '2b': 23,
  '23': 23,
  '2c': 26,
  '26': 26,
};

export const standardNamed = (suffix: string | undefined): Standard | undefined => YEARS[suffix ?? ''];

const DEMANDS = [
  /(?:requires?|required|needs?|at least|only available (?:with|from)|must (?:be|use)|support for|only supports)[^.]{0,60}?[Cc]\+\+ ?(?:20(?=\d\d))?(\d[\dxyzab])/,
  /C\+\+ ?(\d\d)(?: or (?:later|newer|higher|above|greater)[^.]{0,40}| (?:support|standard|compiler))? (?:is )?(?:required|needed)/,
  /C\+\+ versions less than C\+\+(\d\d)/,
  /(?:is|are) a C\+\+(\d\d) (?:extension|feature)/,
  /\/std:c\+\+(\d\d)/,
];

/** Libraries' #error lines, which people quote without their prefix. */
const QUOTED_DEMAND =
  /(?:Thrust|CUB|libcu\+\+) requires at least C\+\+|compatible compiler is required to use|You need C\+\+\d\d to compile/;

const ABSENT_FROM_STD = [
  /namespace "std" has no member(?: class)? "(\w{1,40})"/,
  /'(\w{1,40})' (?:is not a member of|in namespace) 'std'/,
  /no (?:member|template|type) named '(\w{1,40})' in namespace 'std'/,
  /'std::(\w{1,40})' has not been declared/,
  /'(filesystem|ranges|numbers|views)' is not a namespace-name/,
  /C(?:2653|3083|2871)\b[^'"“]{0,20}['"“](filesystem|ranges|numbers)['"”]/,
  /C2039\b[^'"“]{0,20}['"“](\w{1,40})['"”].{1,40}['"“]std['"”]/,
];

/** Members that the library's classes gained late. Of a string, contains came later still. */
const MEMBERS: [Standard, string][] = [
  [17, 'try_emplace insert_or_assign extract'],
  [20, 'contains starts_with ends_with'],
];

const ABSENT_MEMBER = [
  /'(?:const )?(?:class )?(?<owner>std::[^']{1,600})'\}? has no member named '(?<member>\w{1,20})'/,
  /no member named '(?<member>\w{1,20})' in '(?<owner>std::[^']{1,40})/,
  /class "(?<owner>std::[^"]{1,600})" has no member "(?<member>\w{1,20})"/,
  /C2039\b[^'"“]{0,20}['"“](?<member>\w{1,20})['"”].{1,40}['"“](?<owner>std::.{1,40})/,
];

function laterMember(text: string): Need | undefined {
  const { owner = '', member = '' } = ABSENT_MEMBER.map((shape) => shape.exec(text)?.groups).find(Boolean) ?? {};
  const container = /^std::(?:__\w{1,6}::)?(?:basic_|unordered_|multi){0,2}(map|set|string)/.exec(owner)?.[1];
  const year = container && MEMBERS.find(([, names]) => names.split(' ').includes(member))?.[0];
  return year
    ? { year: container === 'string' && member === 'contains' ? 23 : year, name: `std::${container}::${member}` }
    : undefined;
}

/** An error that names nothing, on an echoed line of a library's header that only C++17 can read. */
const usesCxx17 = (message: Message): boolean =>
  message.body.startsWith('expected ') &&
  /[\\/]torch[\\/]/.test(message.file ?? '') &&
  /std::is_\w{1,30}_v</.test(message.details[0] ?? '');

function neededStandard(message: Message): Need | undefined {
  const { body, text, printer } = message;
  const compiled =
    ['nvcc', 'gcc', 'msvc'].includes(printer) || /#error|error C\d{4}/.test(text) || QUOTED_DEMAND.test(text);
  if (!compiled || message.wrapper || message.severity === 'warning' || message.severity === 'note') return undefined;
  if (
    /unrecognized|are incompatible|not allowed with|invalid value|not defined for option|does not allow|removed in|deprecated in/.test(
      body,
    )
  )
    return undefined;

  const name = ABSENT_FROM_STD.map((shape) => shape.exec(text)?.[1]).find((found) => found !== undefined);
  if (name !== undefined) {
    const trait = /^(?:is_\w{1,40}|conjunction|disjunction|tuple_size)_v$/.test(name) ? 17 : undefined;
    const noted = standardNamed(/only available from C\+\+(\d\d)/.exec(withDetails(message))?.[1]);
    const year = noted ?? trait ?? NAMES.find(([, names]) => names.split(' ').includes(name))?.[0];
    return year && { year, name: `std::${name}` };
  }

  const member = laterMember(text);
  if (member) return member;
  if (usesCxx17(message) || body.includes('static_assert is not enabled in this mode')) return { year: 17 };
  if (
    /^identifier "(?:concept|consteval)" is undefined|^'(?:concept|consteval|requires|constinit)' does not name|^unknown type name '(?:concept|consteval)'/.test(
      body,
    ) &&
    !/msvc|c\+\+\//i.test(message.file ?? '')
  )
    return { year: 20 };
  if (
    /^identifier "nullptr" is undefined|^'(?:nullptr' was not declared|constexpr' does not name)|^unknown type name 'constexpr'|in C\+\+98|between consecutive right angle|'>>' should be '> >'/.test(
      body,
    )
  )
    return { year: 11 };
  if (text.includes('c++0x_warning.h') && text.includes('#error')) return { year: 11 };
  const year = DEMANDS.map((shape) => standardNamed(shape.exec(body)?.[1])).find((found) => found !== undefined);
  return year && { year };
}

export const STANDARD_DEMANDS: readonly Wording[] = [
  {
    signs: STANDARD_SIGNS,
    read(message) {
      const need = neededStandard(message);
      return need && { kind: 'standardNeeded', ...need };
    },
  },
];

/** The standard that a command line selects. The last flag wins. */
export const selectedStandard = (command: string | undefined): Standard | undefined =>
  standardNamed([...(command ?? '').matchAll(/[-/]std[=: ](?:c|gnu)\+\+(\w\w)/g)].at(-1)?.[1]);

/** The family of the build's compiler, if no flag can give it this standard. */
export function compilerLacking(facts: Facts, year: Standard): HostCompiler | undefined {
  const family = (['msvc', 'gcc'] as const).find((one) => facts.version(one) !== undefined);
  return family && !atLeast(facts.version(family) ?? '', firstCompilerWithStandard(family, year) ?? '0')
    ? family
    : undefined;
}
