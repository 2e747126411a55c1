import { C_INTERFACE_CHANGES, C_INTERFACE_SIGNS, INTERPRETER_CHANGES } from '../../knowledge/python-changes.js';
import type { Message } from '../../model/message.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import { installForBuild, newerPackage, otherPython, setting } from '../../remedies/stock/python-packages.js';
import { failedPackage, PACKAGE_BUILD_CLUES, packageBuild } from '../../situation/python-build.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';
import { isFromCompiler, lineNear } from '../../symptoms/surroundings.js';

function dropped(what: string, since: string, build: Build): Verdict | undefined {
  const building = packageBuild(build);
  const fixes = [newerPackage(failedPackage(build), `Python (before ${since})`)];
  const before = /^3\.(\d+)$/.exec(since)?.[1];
  if (before) fixes.unshift(otherPython(`3.${Number(before) - 1}`, build));
  // In an isolated build, the old setuptools is one that the package asks for.
  const ownSetuptools = what.includes('setuptools') && building !== 'isolated';
  if (ownSetuptools) fixes.unshift(installForBuild({ provider: 'setuptools', range: { from: '69' } }, false, build));
  if (!building && !ownSetuptools) return undefined;
  return { confidence: 'likely', cause: `The package's build uses ${what}, which Python ${since} dropped.`, fixes };
}

/** Cython's output reaches into the interpreter. Of all the errors, the oldest change tells how far back to go. */
function compiledForOlder(build: Build, message: Message): Verdict | undefined {
  const isPackage = packageBuild(build) ?? failedPackage(build) ?? lineNear(message, build, /__Pyx_/);
  const texts = build.errors.slice(0, 200).map(({ text }) => text);
  const [last] = C_INTERFACE_CHANGES.find(([, words]) => texts.some((text) => words.test(text))) ?? [];
  if (!last || !isPackage || !isFromCompiler(message)) return undefined;
  return {
    confidence: 'likely',
    cause: `The package's C code relies on parts of the interpreter that changed after Python ${last}.`,
    fixes: [
      otherPython(last, build),
      newerPackage(failedPackage(build), `Python ${last}`),
      { summary: 'In a checkout, delete the C files that Cython generated, and build with a current Cython.' },
    ],
  };
}

export default {
  id: 'python/package-too-old',
  title: 'The package is older than this Python',
  explanation:
    'A release has wheels only for the Pythons of its time. On a later one pip builds it from source, and its ' +
    'setup.py meets a standard library that has moved on. The usual reason is an old pin in a requirements file.\n\n' +
    'A later release has a wheel, and needs no build at all.',
  sources: ['https://github.com/natecdr/tuttut/issues/16'],
  supersedes: ['python/build-requirement-missing', 'source/dependency-version'],
  on: {
    // A current setuptools brings distutils, so an isolated build that lacks it has pinned an old one.
    missing: ({ artifact }, build) =>
      artifact.name === 'distutils' && packageBuild(build) === 'isolated'
        ? dropped('distutils', '3.12', build)
        : undefined,
  },
  log: fixedMessages(
    ...INTERPRETER_CHANGES.map(([sign, what, since]) => ({
      signs: [sign],
      verdict: (_: string[], build: Build) => dropped(what, since, build),
    })),
    { signs: C_INTERFACE_SIGNS, verdict: (_, build, message) => compiledForOlder(build, message) },
    {
      signs: ["is newer than PyO3's maximum"],
      pattern: /supported version \((\d\.\d{1,2})\)/,
      verdict: ([last = ''], build) => ({
        confidence: 'certain',
        cause: `The package's Rust bindings (PyO3) support Python only up to ${last}.`,
        fixes: [otherPython(last, build), newerPackage(failedPackage(build), `Python ${last}`)],
      }),
    },
    {
      signs: ['casting `&T` to `&mut T` is undefined'],
      verdict: (_, build) =>
        packageBuild(build) || failedPackage(build)
          ? {
              confidence: 'likely',
              cause:
                'The release has no wheel for this Python, and its Rust code breaks a check that Rust 1.73 made an error.',
              fixes: [
                {
                  ...setting('RUSTFLAGS', '-A invalid_reference_casting', 'Allow that cast, with RUSTFLAGS.'),
                  effect: 'skipsCheck',
                },
                newerPackage(failedPackage(build)),
              ],
            }
          : undefined,
    },
  ),
  clues: PACKAGE_BUILD_CLUES,
} satisfies Rule;
