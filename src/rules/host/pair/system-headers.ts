// Whether an error in a compiler's own header is nvcc's failure to read it, or the project's misuse of it.
import type { Message } from '../../../model/message.js';
import type { Build } from '../../../model/rule.js';
import { majorMinor } from '../../../model/version.js';
import { isFirstOfRun, lineNear, withDetails } from '../../../symptoms/surroundings.js';

/** Valid code never gets these from a front end that knows the dialect. */
const CANNOT_PARSE = [
  /^expected [a"]/,
  /^identifier "(?:_\w{1,80}|constexpr|consteval|noexcept|nullptr|char\d\d?_t)" is undefined/,
  /^(?:type name is not allowed|this declaration has no storage class|invalid combination of type specifiers)/,
  /^(?:user-defined literal operator not found|unrecognized token|extra text after expected end of number)/,
  /^(?:attribute .{1,60} does not take arguments|operator may not be a static member|invalid specifier on a function)/,
  /^"(?:_\w{1,80}" is not a function or static data member|constexpr" is not valid here)/,
  /^(?:explicit type is missing|invalid literal operator name|parameter pack .{1,60} was referenced but not expanded)/,
  /^(?:argument of type "(?:const )?void \*" is incompatible|inline specifier allowed on function declarations only)/,
  /^(?:\w{1,60} is not a template|(?:class|namespace) "std(?:::_\w{1,60})?" has no member "_)/,
];

/** The usual ways in which a template reports that it was given an unfit type. */
const MISUSE =
  /^(?:no (?:instance|operator|suitable|default)|static.assert|incomplete type|more than one|calling a|function .{1,400} cannot be referenced|(?:class|namespace) .{1,400} has no member|#error|expression must|a value of type|cannot open|out of memory)|is inaccessible|in device code|must be (?:of type "size_t"|size_t)|"size_t"/;

export const isMisuse = ({ body }: Message): boolean =>
  MISUSE.test(body) ||
  /^(?:no (?:match|viable|member|type)|call to (?:implicitly-)?deleted|invalid operands|implicit inst)/.test(body);

const FEWEST_IN_A_FLOOD = 3;

/** `suspect`: the compiler is later than the toolkit, so an error inside a template is a lead too. */
export function judgeHeaderError(
  message: Message,
  build: Build,
  suspect = false,
): 'cannotParse' | 'unclear' | undefined {
  if (message.printer !== 'nvcc' || message.severity !== 'error') return undefined;
  if (message.body.includes('in device code') || !isFirstOfRun(message, build)) return undefined;
  // A semicolon left out before an #include is reported inside the header, but only once.
  const alone = (): boolean => build.errors.filter(({ run }) => run === message.run).length < FEWEST_IN_A_FLOOD;
  if (message.body.startsWith('expected a ";"') && alone()) return undefined;
  if (CANNOT_PARSE.some((shape) => shape.test(message.body))) return 'cannotParse';
  if (/^expression must have a constant value|in constexpr function is not a literal type/.test(message.body))
    return 'unclear';
  return MISUSE.test(message.body) || (!suspect && withDetails(message).includes('detected during'))
    ? undefined
    : 'unclear';
}

/** The first error of a compilation, and not one that the project's own template arguments or checks led to. */
export const isOwnFaultOfHeader = (message: Message, build: Build): boolean =>
  isFirstOfRun(message, build) &&
  !/detected during|required from|instantiation|#error|No such file/.test(withDetails(message));

const GCC_CANNOT_PARSE =
  /^(?:expected |'_\w{1,80}' (?:was not declared|does not name|has not been)|redefinition of|template argument \d is invalid|wrong number of template)/;

/** gcc compiles what nvcc has made of a file, so nvcc's misreading of a header can come back as gcc's error. */
export function failsAfterNvcc(message: Message, build: Build): boolean {
  if (message.printer !== 'gcc' || message.severity !== 'error' || !isFirstOfRun(message, build)) return false;
  // With its source line echoed and no template's context, the header fails by itself.
  const byItself = message.details.length > 0 && isOwnFaultOfHeader(message, build) && !MISUSE.test(message.body);
  if (!byItself && !GCC_CANNOT_PARSE.test(message.body)) return false;
  if (message.command !== undefined) return message.command.includes('nvcc');
  const ofNvcc = /nvcc'? failed|\.cu\.o\b|\.cu:\d|Building (?:CUDA|NVCC)/;
  return (
    lineNear(message, build, ofNvcc) !== undefined || build.wrappers.slice(0, 3).some(({ text }) => ofNvcc.test(text))
  );
}

/** `the nvcc of CUDA 12.4`, or `this nvcc`. */
export function nvccName({ facts }: Build): string {
  const cuda = facts.version('cuda');
  return cuda === undefined ? 'this nvcc' : `the nvcc of CUDA ${majorMinor(cuda)}`;
}
