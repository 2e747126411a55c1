import { torchExtension } from '../../knowledge/cuda-projects.js';
import type { Rule } from '../../model/rule.js';
import { baseName } from '../../model/words.js';
import { rebuildByName } from '../../remedies/stock/extensions.js';

export default {
  id: 'link/glibc-version',
  title: "The system's glibc is older than a binary needs",
  explanation:
    'A binary runs only with the glibc that it was built against, or a newer one. A wheel or program built on a newer ' +
    "distribution is therefore refused by an older one's loader.\n\n" +
    'Unlike libstdc++, glibc cannot be swapped for one program: it must match the loader. Build on the older system.',
  sources: ['https://peps.python.org/pep-0600/'],
  on: {
    missingSymbolVersion({ version, neededBy }, build, message) {
      const glibc = /^GLIBC_(2\.\d{1,2})/.exec(version)?.[1];
      if (!glibc || message?.severity === 'warning') return undefined;
      const module = baseName(neededBy ?? '').split('.')[0];
      return {
        confidence: 'certain',
        cause: `${neededBy ? baseName(neededBy) : 'A binary'} was built on a newer Linux and needs glibc ${glibc}. This system's is older.`,
        fixes: [
          ...(torchExtension(module)?.forceBuild ? [rebuildByName([module], build)] : []),
          {
            summary: 'Build it from source on this machine, or take a release of it that was built for an older glibc.',
          },
          {
            summary: `Run it in a container or on a distribution that has glibc ${glibc} or newer. "ldd --version" shows which one you have.`,
          },
        ],
        wontHelp: 'Do not put another libc.so.6 on LD_LIBRARY_PATH: it does not match the loader, and programs crash.',
      };
    },
  },
} satisfies Rule;
