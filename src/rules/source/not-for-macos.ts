import { MACOS_STAND_INS } from '../../knowledge/portability.js';
import type { Rule } from '../../model/rule.js';
import { likely } from '../../model/verdict.js';
import { baseName } from '../../model/words.js';
import { USE_GNU_TOOLS } from '../../remedies/stock/system-tools.js';
import { editableSource } from '../../situation/whose-file.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';
import { inLogs } from '../../symptoms/surroundings.js';

const ON_LINUX = { summary: 'Build it on Linux, in a container or a virtual machine, or look for a port to macOS.' };

export default {
  id: 'source/not-for-macos',
  title: 'The project assumes Linux, and is built on macOS',
  explanation:
    "macOS lacks Linux's own headers and keeps OpenGL's in other folders. Its sed, cp, readlink and date are BSD's, " +
    "which take other options than GNU's. Its file names ignore case, so a file named VERSION on the include path " +
    'hides the standard header <version>.',
  sources: ['https://github.com/indexdata/yaz/issues/13', 'https://github.com/oven-sh/bun/issues/1179'],
  on: inLogs({
    missing({ artifact: { kind, name } }, { setup }, message) {
      const instead = MACOS_STAND_INS.get(name);
      // Any Linux has this one, so there clang would not miss it.
      const onMac = setup.macos ?? (name === 'malloc.h' && message.text.endsWith("' file not found"));
      if (kind !== 'header' || !onMac || setup.platform === 'windows') return undefined;
      const cause = `The code includes ${name}, which macOS does not have.`;
      if (!instead)
        return /^(?:linux\/|sys\/(?:epoll|inotify|eventfd|timerfd|prctl|sysinfo|sendfile)\.h)/.test(name)
          ? likely(cause, ON_LINUX)
          : undefined;
      const file = editableSource(message);
      return likely(
        cause,
        {
          summary: `Include ${instead} in its place.`,
          effect: 'keepsProduct',
          steps: file
            ? [{ kind: 'replaceInSource', file, line: message.fileLine, find: name, replace: instead }]
            : undefined,
        },
        ON_LINUX,
      );
    },
    compileError(_, __, { file = '', fileLine }) {
      if (baseName(file).toLowerCase() !== 'version' || fileLine !== 1) return undefined;
      return likely(
        `The compiler takes ${file} for the standard header <version>, since its folder is on the include path.`,
        `Rename ${file} to VERSION.txt, and likewise in any build file that reads it.`,
      );
    },
  }),
  log: fixedMessages({
    signs: ['sed: 1: "', 'illegal option -- '],
    pattern: /\b(sed)(?=: 1: ")|\b(sed|cp|readlink|date|stat|install|ln|mktemp): illegal option/,
    verdict: (names, build, message) =>
      build.errors.every((error) => error === message)
        ? likely(`The build uses ${names.join('')} as on Linux, and this one is BSD's.`, USE_GNU_TOOLS)
        : undefined,
  }),
} satisfies Rule;
