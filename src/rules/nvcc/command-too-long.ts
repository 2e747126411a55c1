import type { Remedy } from '../../model/remedy.js';
import type { Rule } from '../../model/rule.js';
import { chore } from '../../remedies/stock/chores.js';
import { hasOwnMakefile } from '../../remedies/stock/toolkit.js';

const TOO_LONG = [
  'The command line is too long',
  'The input line is too long',
  'is the command line too long',
  'Argument list too long',
  'Command line too long',
  '命令行太长',
  '命令列太長',
  'コマンド ラインが長すぎます',
  '명령줄이 너무 깁니다',
  'Die Befehlszeile ist zu lang',
  'La ligne de commande est trop longue',
  'Слишком длинная командная строка',
];

const RESPONSE_FILES: Remedy = chore(
  'With CMake and Ninja, pass long arguments in response files: set CMAKE_NINJA_FORCE_RESPONSE_FILE.',
  { kind: 'define', name: 'CMAKE_NINJA_FORCE_RESPONSE_FILE', value: 'ON' },
);

const LIBTOOL_LIMIT: Remedy = chore(
  'Tell libtool a lower limit, so that it splits its commands. Then run configure again.',
  { kind: 'setEnv', name: 'lt_cv_sys_max_cmd_len', value: '8192' },
);

export default {
  id: 'nvcc/command-too-long',
  title: 'A command is longer than the system allows',
  explanation:
    'cmd.exe takes 8,191 characters, and Windows itself 32,767. A compile with hundreds of include folders, or a ' +
    'link with hundreds of objects, passes that.\n\nPut the arguments in a response file.',
  sources: ['https://github.com/Dao-AILab/flash-attention/pull/1995'],
  log: {
    signs: [...TOO_LONG, 'LNK1170', 'error U1095', 'command-line for the'],
    check({ text, severity }, { setup }) {
      if (severity === 'warning' || (text.includes('command-line for') && !text.includes('too long'))) return undefined;
      const byHand = {
        summary:
          'Put the object files or include folders in a response file: @FILE for gcc, ar, cl and link, --options-file FILE for nvcc.',
      };
      const withoutNinja =
        setup.generator?.endsWith('Makefiles') === true ||
        hasOwnMakefile(setup) ||
        (setup.torchExtension && !setup.cmake);
      return {
        confidence: 'likely',
        cause: `A command of the build is longer than ${text.includes('Argument list') ? 'the system allows' : 'Windows allows: 8,191 characters through cmd.exe, and 32,767 otherwise'}.`,
        fixes: [
          ...(text.includes('libtool: line') ? [LIBTOOL_LIMIT] : []),
          ...(withoutNinja ? [byHand] : [RESPONSE_FILES, byHand]),
          {
            summary:
              'Shorten the command: drop duplicate include folders, and build in a short folder. That gains little with hundreds of objects.',
          },
        ],
      };
    },
  },
  explains: ({ text }) => text.includes('CreateProcess'),
} satisfies Rule;
