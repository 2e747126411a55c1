import { providerById } from '../../knowledge/catalogue/index.js';
import type { Rule } from '../../model/rule.js';
import { install } from '../../remedies/package-managers/install.js';
import { UPDATE_RUST } from '../../remedies/stock/other-tools.js';

const MESON_BANNER = 'Version: 0.';
const CURRENT_BANNER = 'Version: 1.';

export default {
  id: 'tool/too-old',
  title: 'Meson, Ninja, Rust or another build tool is too old for the project',
  explanation:
    'The project states a minimum, or uses something that came later. A distribution keeps one release of each tool ' +
    'for its whole life, so a newer one has to come from elsewhere. CMake has a rule of its own, cmake/too-old.',
  sources: ['https://github.com/bonzini/qboot/issues/25', 'https://github.com/indygreg/PyOxidizer/issues/580'],
  on: {
    toolOutdated({ tool, needs, found, feature, implied }, build) {
      if (tool === 'cmake') return undefined;
      // A current Meson says the same of a mistake in meson.build.
      const [banner] = build.linesWith(MESON_BANNER);
      if (implied && build.linesWith(CURRENT_BANNER).length > 0) return undefined;
      const name = providerById(tool)?.name ?? tool;
      const old = [name, found ?? (implied && banner?.text.split(' ').at(-1))].filter(Boolean).join(' ');
      return {
        confidence: implied ? (banner ? 'likely' : 'possible') : 'certain',
        subject: tool,
        cause: needs
          ? `The project needs ${name} ${needs} or newer, and this build ran ${found ? old : 'an older one'}.`
          : `This ${old} is too old for the project${feature ? `, which uses ${feature === 'feature' ? 'options of the type feature' : feature}` : ''}.`,
        fixes:
          tool === 'rust'
            ? [
                UPDATE_RUST,
                {
                  summary: 'With "cargo install", add --locked, which keeps the dependencies that its authors tested.',
                },
              ]
            : install([{ provider: tool, range: { from: needs ?? (tool === 'ninja' ? '1.10' : '1.0') } }], build),
      };
    },
  },
  clues: [MESON_BANNER, CURRENT_BANNER],
  explains: ({ text }) =>
    /failed to (?:parse|download|get|compile)|requires rustc|(?:autom4te|aclocal|autoreconf): /.test(text),
} satisfies Rule;
