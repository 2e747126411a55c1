// How a setting reaches CMake: on the person's command, or through whatever runs CMake for them. Its cache is never
// deleted, since nothing tells the entries that a person chose from those that CMake found.
import { baseName } from '../../../model/words.js';
import { argumentsFrom, definitions, occurrences, optionValue, without, written } from '../../plan/arguments.js';
import type { Argument } from '../../plan/arguments.js';
import { isCmakeConfigure } from '../../plan/context.js';
import type { Draft } from '../../plan/draft.js';
import { literal, type Template } from '../../plan/template.js';

/** Without this entry CMake examines its compilers again. With it, a changed compiler makes CMake drop the whole cache. */
export const COMPILERS_EXAMINED = 'CMAKE_PLATFORM_INFO_INITIALIZED';

/** The variables that CMake reads only while these cache entries are absent. */
const READ_ONCE: Record<string, string> = {
  CMAKE_CUDA_ARCHITECTURES: 'CUDAARCHS',
  CMAKE_CUDA_COMPILER: 'CUDACXX',
  CMAKE_CUDA_HOST_COMPILER: 'CUDAHOSTCXX',
  CMAKE_C_COMPILER: 'CC',
  CMAKE_CXX_COMPILER: 'CXX',
  CMAKE_POLICY_VERSION_MINIMUM: 'CMAKE_POLICY_VERSION_MINIMUM',
  CMAKE_TOOLCHAIN_FILE: 'CMAKE_TOOLCHAIN_FILE',
  CMAKE_BUILD_TYPE: 'CMAKE_BUILD_TYPE',
};

const CHOOSES_TOOLS =
  /^CMAKE_(?:(?:C|CXX|CUDA|CUDA_HOST|HIP)_COMPILER|TOOLCHAIN_FILE|GENERATOR_INSTANCE|SYSTEM_VERSION)$/;

export const configures = ({ command }: Draft): boolean => command !== undefined && isCmakeConfigure(command);

export const usesCmake = ({ tool, context }: Draft): boolean => tool.id === 'cmake' || context.setup.cmake === true;

export const optionsOf = (draft: Draft): Argument[] => (configures(draft) ? draft.words : draft.cmake.options);

export function setOptions(draft: Draft, words: Argument[]): void {
  if (configures(draft)) draft.reword(words);
  else draft.cmake.options = words;
}

export function forget(draft: Draft, ...patterns: string[]): void {
  if (usesCmake(draft)) for (const pattern of patterns) draft.cmake.stale.add(pattern);
}

/** The value that the command gives a variable, or else the cache, if we can read all of it. */
export function valueInCmake(draft: Draft, name: string): Template | undefined {
  const last = definitions(optionsOf(draft), name).at(-1);
  if (last) return last.words.some(({ opaque }) => opaque) ? undefined : last.value;
  const cached = draft.context.cache?.get(name)?.value;
  if (cached !== undefined) return literal(cached);
  const passed = [...(draft.valueOf('CMAKE_ARGS') ?? '').matchAll(/-D(\w+)(?::\w+)?=("[^"]*"|'[^']*'|\S*)/g)];
  const value = draft.tool.id === 'cmake' ? undefined : passed.findLast((match) => match[1] === name)?.[2];
  return value && literal(value.replace(/^["']|["']$/g, ''));
}

export function define(draft: Draft, name: string, value: Template): void {
  const options = optionsOf(draft);
  const old = definitions(options, name);
  const isGiven = old.length > 0 || (draft.tool.id !== 'cmake' && !draft.context.cache);
  if (isGiven && valueInCmake(draft, name) === value) {
    draft.repeats = true;
    return;
  }
  if (CHOOSES_TOOLS.test(name)) forget(draft, COMPILERS_EXAMINED);
  // The variable wins over the option.
  if (name === 'CMAKE_CUDA_HOST_COMPILER') draft.correct(['CUDAHOSTCXX'], value);
  setOptions(draft, [...without(options, old), { value: `-D${name}=${value}` }]);
}

/** Gives a variable's value to another, unless it is `next` already. Renaming keeps what only a shell can work out. */
export function moveDefinition(draft: Draft, name: string, to: string, next: Template): void {
  const old = valueInCmake(draft, name);
  if (old !== undefined && baseName(old) === baseName(next)) return;
  const options = optionsOf(draft);
  const given = definitions(options, name).flatMap(({ words }) => words);
  const renamed = (word: Argument): Argument =>
    given.includes(word)
      ? { ...word, value: word.value.replace(name, to), typed: word.typed?.replace(name, to) }
      : word;
  if (given.length > 0) setOptions(draft, options.map(renamed));
  else if (old) define(draft, to, old);
}

/** Corrects those of the variables that are known to have a value. */
export function redefine(draft: Draft, names: readonly string[], value: Template): void {
  for (const name of names) if (valueInCmake(draft, name)) define(draft, name, value);
}

export function undefine(draft: Draft, name: string): void {
  const options = optionsOf(draft);
  setOptions(draft, without(options, definitions(options, name)));
  forget(draft, name, ...(CHOOSES_TOOLS.test(name) ? [COMPILERS_EXAMINED] : []));
}

/** Makes a changed variable count, where a cache entry or an option would hide it. */
export function followVariable(draft: Draft, variable: string): void {
  const name = Object.keys(READ_ONCE).find((entry) => READ_ONCE[entry] === variable && entry !== variable);
  if (name && usesCmake(draft) && draft.variables.some((step) => step.name === variable)) undefine(draft, name);
}

/** The generator that the next configure step will use, as far as it is known. */
function generatorOf(draft: Draft): string | undefined {
  const chosen = optionValue(optionsOf(draft), '-G') ?? draft.context.setup.generator;
  const isDefault = draft.windows && configures(draft) && !optionValue(draft.words, '--preset');
  return chosen ?? (isDefault && !draft.original('CMAKE_GENERATOR') ? 'Visual Studio' : undefined);
}

export const visualStudioGenerator = (draft: Draft): string | undefined =>
  [generatorOf(draft)].find((generator) => generator?.startsWith('Visual Studio'));

/** `-T` holds a name and key=value fields. What the new value does not mention stays. */
function mergedToolset(old: Template, wanted: Template): Template {
  const fields = [...old.split(','), ...wanted.split(',')].filter((field) => field !== '');
  const byKey = new Map(fields.map((field) => [field.includes('=') ? field.split('=', 1)[0] : '', field]));
  const name = byKey.get('');
  byKey.delete('');
  return [...(name ? [name] : []), ...byKey.values()].join(',');
}

/** What another generator must find for itself. Visual Studio's bring their own compilers. */
export const GENERATOR_ENTRIES = ['CMAKE_GENERATOR*', 'CMAKE_MAKE_PROGRAM'];
const ENTRIES = { '-G': GENERATOR_ENTRIES, '-A': ['CMAKE_GENERATOR_PLATFORM'], '-T': ['CMAKE_GENERATOR_TOOLSET'] };

export function setCmakeOption(draft: Draft, option: '-G' | '-A' | '-T', value: Template): void {
  const options = optionsOf(draft);
  const old = optionValue(options, option);
  const toolset = old ?? valueInCmake(draft, 'CMAKE_GENERATOR_TOOLSET') ?? '';
  const merged = option === '-T' && value ? mergedToolset(toolset, value) : value;
  if (merged === old) {
    draft.repeats = true;
    return;
  }
  // Where nobody typed one, it came from this variable, which conda's compilers set.
  if (option === '-G' && value === '' && old === undefined && draft.original('CMAKE_GENERATOR') !== '')
    draft.set('CMAKE_GENERATOR', undefined);
  // Only Visual Studio's generators accept a platform or a toolset.
  const leavesVisualStudio = option === '-G' && !value.startsWith('Visual Studio');
  const stale = leavesVisualStudio
    ? [
        ...occurrences(options, '-G', '-A', '-T'),
        ...['PLATFORM', 'TOOLSET', 'INSTANCE'].flatMap((end) => definitions(options, `CMAKE_GENERATOR_${end}`)),
      ]
    : [...occurrences(options, option), ...(option === '-T' ? definitions(options, 'CMAKE_GENERATOR_TOOLSET') : [])];
  setOptions(draft, [...without(options, stale), ...argumentsFrom(merged ? [option, merged] : [])]);
  forget(draft, COMPILERS_EXAMINED, ...ENTRIES[option]);
}

/** Takes the -D options out of those that wait for a command, where `carry` finds them another way. */
export function carryDefinitions(draft: Draft, carry: (name: string, value: Template) => boolean): void {
  draft.cmake.options = draft.cmake.options.filter((word) => {
    const [start, name] = /^-D([^=]+)=/.exec(word.value) ?? [];
    return !(start && name && carry(name, word.value.slice(start.length)));
  });
}

/** CMake takes these from the environment where its command does not name them. */
export function carryGenerator(draft: Draft): void {
  const names = { '-G': 'CMAKE_GENERATOR', '-A': 'CMAKE_GENERATOR_PLATFORM', '-T': 'CMAKE_GENERATOR_TOOLSET' };
  for (const [option, name] of Object.entries(names)) {
    // It reads the other two only together with the first.
    const generator = generatorOf(draft);
    const [found] = occurrences(draft.cmake.options, option);
    if (!found || generator === undefined || generator === 'Visual Studio') continue;
    draft.set('CMAKE_GENERATOR', generator);
    draft.set(name, found.value);
    draft.cmake.options = without(draft.cmake.options, [found]);
    if (!generator.startsWith('Visual Studio')) return;
  }
}

/** `where` follows "Add -DX=1 to". */
export function passThroughEnvironment(draft: Draft, where = 'the cmake command that configures this build'): void {
  carryGenerator(draft);
  carryDefinitions(draft, (name, value) => {
    const variable = READ_ONCE[name] ?? (name.endsWith('_ROOT') ? name : undefined);
    if (variable) draft.set(variable, value);
    return variable !== undefined;
  });
  const { options } = draft.cmake;
  if (options.length > 0) draft.notes.push(`Add ${written(options, draft.context.shell)} to ${where}.`);
}
