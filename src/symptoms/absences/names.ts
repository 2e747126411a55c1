// The names of symbols and libraries, without what a tool wraps round them.
import type { Missing } from '../../model/symptoms/absences.js';

/** The leading names of an Itanium-mangled symbol: `_ZN3c104cuda9SetDeviceEab` gives `c10::cuda::SetDevice`. */
function demangledName(symbol: string): string | undefined {
  const start = /^_{0,2}Z(?:T[VIS])?(N?)[KL]?(St)?(?=\d)/.exec(symbol);
  if (!start) return undefined;
  const names = start[2] ? ['std'] : [];
  let rest = symbol.slice(start[0].length);
  for (let digits = /^\d{1,3}/.exec(rest); digits; digits = start[1] ? /^\d{1,3}/.exec(rest) : null) {
    const end = digits[0].length + Number(digits[0]);
    names.push(rest.slice(digits[0].length, end));
    rest = rest.slice(end);
  }
  return names.join('::');
}

/** A symbol's qualified name, without mangling, return type, template arguments, parameters or version. */
export function plainName(symbol: string): string {
  const demangled = demangledName(symbol);
  if (demangled) return demangled;
  let text = symbol.slice(0, 2000).replace(/__declspec\(\w{1,20}\)|\[abi:\w{1,20}\]|\(anonymous namespace\)::/g, '');
  for (let depth = 0; depth < 8 && text.includes('<'); depth++) text = text.replace(/<[^<>]{0,2000}>/g, '');
  const [head = ''] = text.replace(/::operator [^(]{1,200}/, '::operator').split(/[(<]|\b@/, 1);
  return head.trim().split(/[ *&]/).at(-1) || symbol.slice(0, 80);
}

/** For a sentence: a function gets its brackets, so that a name such as `run` does not read as a word. */
export function spokenName(symbol: string): string {
  const name = plainName(symbol);
  return /^_Z\d|\(/.test(symbol) ? `${name}()` : name;
}

/** The value of _GLIBCXX_USE_CXX11_ABI that a symbol was compiled with, if it involves a std::string. */
export function stringAbiOf(symbol: string): 0 | 1 | undefined {
  if (/__cxx11|abi:cxx11|B5cxx11/.test(symbol)) return 1;
  return /std::string\b|^_Z\w{1,1000}?(?:RK|[ERP_])Ss/.test(symbol) ? 0 : undefined;
}

/** `std::uintptr_t`. */
export const qualified = ({ artifact: { name }, scope }: Missing): string => (scope ? `${scope}::${name}` : name);

/** `cudart`, of `libcudart.so.12`, `libcudart.a` or `cudart.lib`. */
export const libraryStem = (name: string): string =>
  name.replace(/^lib(?=.{1,400}\.(?:a|so|dylib))|\.(?:lib|a|dylib|so(?:\.\d{1,4}){0,4})$/gi, '');
