// A symbol that a linker or loader cannot resolve, as printed: `cublasCreate_v2`, `_ZN3c10...` or a C++ signature.
import type { Message } from '../../model/message.js';
import type { Wording } from '../../model/symptom.js';
import type { Missing } from '../../model/symptoms/absences.js';
import { isComplaint, missing } from './lacks.js';

const SIGNS = [
  'LNK2001',
  'LNK2019',
  'unresolved external symbol',
  'undefined reference to',
  'Undefined reference to',
  'undefined symbol',
  'undefined hidden symbol',
  'Undefined symbols',
  '无法解析的外部符号',
  '未定义的引用',
  '’未定义的引用',
  "'未定义的引用",
  '未定義參考到',
  'に対する定義されていない参照',
  'Nicht definierter Verweis auf',
  'undefinierter Verweis auf',
  'référence indéfinie vers',
  'неопределённая ссылка на',
  'sin definir',
  'невизначене посилання',
  'référence au symbole non défini',
  'referência não definida para',
  'riferimento non definito a',
];

/** A C name has an underscore before it. */
const APPLE_SYMBOL = /(?:^|")_?([^"]{1,2000})"?, referenced from/;

const GNU_UNRESOLVED = [
  /(?:[Uu]ndefined reference to(?: symbol)?|definierter Verweis auf|référence indéfinie vers|symbole non défini|ссылка на(?: символ)?|невизначене посилання(?: на символ)?|referência não definida para|riferimento non definito a|未定義參考到) ?[`'‘"«»„「]{0,2} ?([^'’"`»«“」]{1,2000})/,
  /undefined (?:hidden )?symbol: ?['"`]?([^'"`]{1,2000})/,
  /[`‘']([^'’]{1,2000})['’] ?(?:未定义的引用|に対する定義されていない参照|sin definir)/,
  APPLE_SYMBOL,
];

/** The words of LNK2001 and LNK2019 that follow the symbol, where a translation puts it first. */
const LINK_SYMBOL_BEFORE = /外部シンボル "([^"]{1,2000})"|([\w@?$]{2,400})(?:"[^"]{1,400}" 함수| 외부 기호)/;
const LINK_SYMBOL_AFTER =
  /(?:external symbol|外部符号|外部符號|外部シンボル|외부 기호|externes Symbol|externe non résolu|внешний символ|externo no resuelto|símbolo externo(?! no)|externo não resolvido|simbolo esterno|zewnętrzn\S{1,4}(?: symbol\S{0,2})?)[ :,]{0,3}(?:["“]([^"”]{1,2000})|([\w@?$]{1,2000}))/;

function linkExeSymbol(text: string): string | undefined {
  const match = LINK_SYMBOL_AFTER.exec(text) ?? LINK_SYMBOL_BEFORE.exec(text);
  if (match) return match[1] ?? match[2];
  // In a language or code page that we cannot read, the symbol is the first quotation or the first word like a name.
  const rest = /LNK20(?:01|19)\W(.{1,2000})/.exec(text)?.[1] ?? '';
  return /"([^"]{1,2000})"/.exec(rest)?.[1] ?? /\b\w{0,200}(?:_|[a-z][A-Z])\w{1,200}/.exec(rest)?.[0];
}

/** gold quotes a symbol's version apart, where the other linkers join it with @. */
const goldVersion = (text: string): string => /', version '([\w.]{1,60})'/.exec(text)?.[1]?.replace(/^/, '@') ?? '';

function symbolIn(text: string): string | undefined {
  if (/LNK20(?:01|19)|unresolved external symbol|无法解析的外部符号/.test(text))
    return linkExeSymbol(text)?.replace(/^_{0,2}imp_\B/, '');
  for (const form of GNU_UNRESOLVED) {
    const symbol = form.exec(text)?.[1]?.trim();
    if (symbol) return symbol.replace(/^__imp_|^_imp__/, '') + goldVersion(text);
  }
  return undefined;
}

const isAtLoad = ({ text, printer }: Message): boolean =>
  printer === 'python' ||
  // A linker prints C++ names in full.
  (printer !== 'linker' && text.includes('undefined symbol: _Z')) ||
  /symbol lookup error|\.so[\d.]{0,12}: undefined symbol/.test(text);

function read(message: Message): Missing | Missing[] | undefined {
  // Apple's ld lists them below one heading.
  if (message.text.includes('Undefined symbols') && !message.text.includes('referenced from'))
    return message.details
      .flatMap((line) => APPLE_SYMBOL.exec(line)?.[1] ?? [])
      .map((name) => missing('symbol', name, 'linker'));
  // A paste whose line ends were taken for Markdown's quotes.
  const joined = message.text.split(/(?<=') (?=undefined reference to __imp_)/);
  if (joined.length > 1) return joined.flatMap((text) => read({ ...message, text }) ?? []);
  // A relocation merely names a symbol.
  const symbol = isComplaint(message) && !/relocation (?:R_|trunc)/.test(message.text) && symbolIn(message.text);
  if (!symbol) return undefined;
  if (!isAtLoad(message)) return missing('symbol', symbol, 'linker', { neededBy: message.file });
  return missing('symbol', symbol, 'loader', {
    neededBy: /([^\s:'"]{1,400}): undefined symbol/.exec(message.text)?.[1],
  });
}

export const UNRESOLVED: readonly Wording[] = [{ signs: SIGNS, read }];
