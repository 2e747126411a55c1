import { buildsForPython } from '../../model/launch.js';
import type { Message } from '../../model/message.js';
import type { Rule, Verdict } from '../../model/rule.js';
import { possible } from '../../model/verdict.js';
import { baseName } from '../../model/words.js';
import { flagForCl } from '../../remedies/stock/host-compiler.js';
import { isEditable } from '../../situation/whose-file.js';
import { isFirstOfRun } from '../../symptoms/surroundings.js';

const WARNINGS = ['warning C4819', '警告 C4819', 'C4819: '];
/** A character that swallows the closing quote gives these. */
const BROKEN_LITERAL = ['C2001', 'C3688', 'C3872', 'C3873', 'C2015', 'C2018'];
/** One that swallows the line break after a comment gives any syntax error. */
const BROKEN_SYNTAX = ['C2143', 'C2146', 'C2059', 'C2061', 'C2062', 'C2065', 'C2238', 'C2334', 'C4430', 'C3646'];
/** Published code has its braces and #ifs in pairs, unless a line was lost. */
const LOST_LINE = ['C1075', 'C1004', 'C1071', 'C2447', 'C1020', 'C1019', 'C2181', 'C2601', 'expected a declaration'];

const NVCC_SYNTAX = ['error : expe', 'error: expected', 'is undefined', 'missing closing quote'];

const STRAY = "stray '\\";

/** The same misreading, or its reverse, by a tool other than MSVC. */
function otherTool({ text, file, severity }: Message): Verdict | undefined {
  if (severity !== 'error') return undefined;
  if (/stray '\\(?:302|342|343|357|240)' in program/.test(text)) {
    return possible(
      `${file ? baseName(file) : 'The source'} has a character that is not ASCII outside any string, such as a curly quote or a no-break space from a web page.`,
      'Type that line again by hand, and save the file as UTF-8 without a byte order mark.',
    );
  }
  const codec = /^UnicodeDecodeError: '(gbk|charmap|cp9\d\d|ascii)' codec/.exec(text)?.[1];
  if (!codec) return undefined;
  return possible(`Python read text in the system's encoding (${codec}), and the text is probably UTF-8.`, {
    summary: 'Make Python read UTF-8 by default, with PYTHONUTF8=1.',
    effect: 'keepsProduct',
    steps: [{ kind: 'setEnv', name: 'PYTHONUTF8', value: '1' }],
  });
}

export default {
  id: 'source/encoding',
  title: 'A source file is read in the wrong encoding',
  explanation:
    'Without a byte order mark, MSVC reads a source file in the code page of Windows. In the Chinese, Japanese and ' +
    'Korean code pages, the last byte of a UTF-8 character can swallow the quote or line break after it. Warning ' +
    'C4819 often comes first, and is harmless by itself.\n\n' +
    'Pass /utf-8 to cl. nvcc must get it as -Xcompiler=/utf-8. A setup.py reads files in the same code page, unless PYTHONUTF8 is 1.',
  sources: ['https://github.com/ggml-org/whisper.cpp/pull/1136', 'https://github.com/ggml-org/llama.cpp/pull/9989'],
  log: {
    signs: [
      ...BROKEN_LITERAL,
      ...BROKEN_SYNTAX,
      ...LOST_LINE,
      ...NVCC_SYNTAX,
      'requires compiling with /utf-8',
      STRAY,
      "codec can't decode",
    ],
    check(message, build) {
      const { text } = message;
      const file = baseName(message.file ?? '');
      const demanded = text.includes('requires compiling with /utf-8');
      const warning = WARNINGS.flatMap((clue) => build.linesWith(clue)).find(
        (line) => file !== '' && line.text.includes(file),
      );
      const literal = BROKEN_LITERAL.some((code) => text.includes(code));
      // A translated message shows such a code page, and a garbled suffix shows the misreading itself.
      const eastAsian = /[\u3040-\u9fff\uac00-\ud7af\ufffd]/.test(text);
      const isFirst = (codes: readonly string[]): boolean =>
        codes.some((code) => text.includes(code)) && isFirstOfRun(message, build);
      const inExtension = build.setup.platform === 'windows' && buildsForPython(build.setup);
      const lostLine =
        isFirst(LOST_LINE) && (warning !== undefined || (isEditable(message.file) && (eastAsian || inExtension)));
      if (!demanded && !literal && !lostLine && !(warning && isFirst([...BROKEN_SYNTAX, ...NVCC_SYNTAX])))
        return build.errors[0] === message ? otherTool(message) : undefined;
      if (!demanded && !lostLine && !warning && !eastAsian && !/C2001|C3872/.test(text)) return undefined;
      return {
        confidence: demanded ? 'certain' : literal && (warning || eastAsian) ? 'likely' : 'possible',
        cause: demanded
          ? 'This library needs MSVC to read and write UTF-8, and the build does not pass /utf-8.'
          : `MSVC ${warning || eastAsian ? 'reads' : 'may be reading'} ${file || 'the source'} in the system code page instead of UTF-8, so that a non-ASCII character swallows the quote or line break after it.`,
        support: warning && [{ at: warning, note: 'The file does not fit the code page.' }],
        fixes: [
          {
            summary: 'Compile with /utf-8, and with -Xcompiler=/utf-8 for CUDA sources.',
            effect: 'keepsProduct',
            steps: flagForCl('/utf-8'),
          },
          ...(demanded ? [] : [{ summary: 'Save the file as "UTF-8 with signature" (BOM).' }]),
        ],
        wontHelp: 'A plain add_compile_options(/utf-8) also reaches nvcc, which takes it for a file name.',
      };
    },
  },
  clues: WARNINGS,
} satisfies Rule;
