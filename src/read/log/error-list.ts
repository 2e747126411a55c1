// Rows copied from Visual Studio's Error List: severity, code, description, project, file, line.
import type { Heading } from './heading.js';
import { ERROR_WORDS, WARNING_WORDS } from './severities.js';

/** Spares most logs the cost of compiling the large pattern. */
const MAY_BE_ROW = /\t|^[^:/\\[]*[A-Z]\d{4} /;
const ROW = new RegExp(
  `^(?:(?:(${ERROR_WORDS})|${WARNING_WORDS})( ?\\([^)]{1,12}\\))?(?:\\t\\d{1,4})?(?:[\\t ]{1,8}([A-Z]{1,3}\\d{4})[\\t ]|\\t)|((?:C|E|LNK|MSB)\\d{4})\\t)`,
);

export function parseErrorListRow(text: string): Heading | undefined {
  const match = MAY_BE_ROW.test(text) ? ROW.exec(text) : null;
  if (!match) return undefined;
  const [start, error, intelliSense, labelledCode, bareCode] = match;
  const [description = '', ...cells] = text.slice(start.length).trim().split('\t');
  const code = labelledCode ?? bareCode ?? /\berror ([A-Z]{1,3}\d{4}):/.exec(description)?.[1];
  const fileAt = cells.findIndex((cell) => /[\\/]/.test(cell));
  // IntelliSense's squiggles, E0020 and the like, never stop a build.
  const fatal = (error ?? bareCode) !== undefined && !intelliSense && !/^E\d/.test(code ?? '');
  return {
    printer: code?.startsWith('LNK') ? 'linker' : code?.startsWith('MSB') ? 'msbuild' : code ? 'msvc' : 'nvcc',
    severity: fatal ? 'error' : 'warning',
    code,
    body: description.trim(),
    file: cells[fileAt]?.trim(),
    fileLine: fileAt < 0 ? undefined : Number(cells[fileAt + 1]) || undefined,
  };
}
