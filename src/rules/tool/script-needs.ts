import { SCRIPT_MODULES } from '../../knowledge/script-modules.js';
import type { Message } from '../../model/message.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import { atLeast } from '../../model/version.js';
import { install, pythonPackage } from '../../remedies/package-managers/install.js';
import { privatePython } from '../../remedies/stock/other-tools.js';
import { followedBy } from '../../remedies/stock/supply.js';
import { onlyIf } from '../../remedies/stock/toolkit.js';
import { PACKAGE_BUILD_CLUES, packageBuild } from '../../situation/python-build.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';
import { inLogs } from '../../symptoms/surroundings.js';
import { likely } from '../../model/verdict.js';

const runsInBuild = (build: Build): boolean =>
  !packageBuild(build) &&
  !build.setup.torchExtension &&
  [...build.wrappers, ...build.errors].some(({ wrapper, printer }) =>
    /^(?:make|ninja|cmake|colcon|meson|msbuild)$/.test(wrapper ?? printer),
  );

function lacksModule(name: string, build: Build): Verdict | undefined {
  const known = SCRIPT_MODULES.get(name.toLowerCase());
  if (!known || !runsInBuild(build)) return undefined;
  const [pypi, debian] = known;
  const { platform, macos, conda } = build.setup;
  const [withPip] = install([pythonPackage(pypi)], build);
  const packages = { apt: [`python3-${debian}`], dnf: [`python3dist(${pypi})`], pacman: [`python-${pypi}`] };
  return {
    confidence: 'likely',
    subject: name,
    cause: `A script of the build imports ${name}, which the Python that runs it does not have.`,
    // The system's Python refuses pip.
    fixes:
      platform !== 'windows' && !macos && !conda
        ? [
            install([{ id: pypi, name: pypi, origin: 'os', packages }], build)[0],
            onlyIf('a virtual environment is active', withPip),
          ]
        : [withPip],
  };
}

/** An f-string, unpacking before another argument, an annotation, or print with a keyword. */
const ONLY_PYTHON_3 =
  /[ (=]f["']|\(\*\*[^,()]{1,200}, ?\w|^def .{1,200}\) ?->|^def \w{1,80}\(\w{1,40}: |^print\(.{1,200}\b(?:file|end)=|^(?:nonlocal|async def) /;

function underPython2(message: Message, build: Build): Verdict | undefined {
  const above = build
    .near(message)
    .filter(({ line }) => line < message.span.endLine && line >= message.span.endLine - 3);
  const isNewer = message.text.includes('Non-ASCII') || above.some(({ text }) => ONLY_PYTHON_3.test(text));
  if (!isNewer || atLeast(build.facts.version('python') ?? '0', '3.6')) return undefined;
  return {
    confidence: runsInBuild(build) ? 'likely' : 'possible',
    cause: 'The script is written for Python 3, and Python 2 or an early Python 3 ran it.',
    fixes: [
      {
        summary:
          "Run it with a current Python 3, first on PATH. If pip installed the tool that failed, such as Conan or Meson, uninstall it, and install it with that Python's pip. Then configure again.",
      },
    ],
  };
}

export default {
  id: 'tool/script-needs',
  title: 'A Python script of the build lacks a module, or needs another Python',
  explanation:
    'Many C and C++ builds generate code with Python, and use whichever interpreter comes first on PATH. ' +
    'With conda or a virtual environment active, that is not the one for which the system has installed modules.',
  sources: [],
  shownBy: 'Python 3.11 under GNU make 4.3',
  on: inLogs({
    missing: ({ artifact }, build) => (artifact.kind === 'module' ? lacksModule(artifact.name, build) : undefined),
  }),
  log: fixedMessages(
    {
      signs: [' module ', 'ython pac'],
      pattern: /Python\b.{0,10}? (\w{2,20}) module|[Pp]ython\d? (?:module|package) ['"]?(\w{2,20})/,
      verdict: (names, build, { text }) =>
        /not found|required|missing/i.test(text) ? lacksModule(names.join(''), build) : undefined,
    },
    {
      signs: ['SyntaxError: invalid syntax', 'SyntaxError: Non-ASCII character'],
      verdict: (_, build, message) => underPython2(message, build),
    },
    {
      signs: ["Missing parentheses in call to 'print'"],
      verdict: (_, build) =>
        runsInBuild(build)
          ? likely(
              'A script of the build is written for Python 2, and Python 3 ran it.',
              followedBy(privatePython('2.7', build), 'Then configure again, so that the build finds it.'),
              'Take a newer release of the project.',
            )
          : undefined,
    },
  ),
  explains: ({ text }) => /Cannot load recipe|loading conanfile|Conan install failed/.test(text),
  clues: PACKAGE_BUILD_CLUES,
} satisfies Rule;
