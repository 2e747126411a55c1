import type { Message } from '../../model/message.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import { FETCH_HISTORY, FETCH_LARGE_FILES, SUBMODULES_AT_HEAD, trustRepository } from '../../remedies/stock/chores.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';
import { isFromCompiler } from '../../symptoms/surroundings.js';
import { certain, likely, possible } from '../../model/verdict.js';

const FULL_CLONE = { summary: 'Get the project with "git clone --recursive", without --depth, and not as a ZIP.' };

const NO_TAGS: Verdict = likely(
  "The build takes the project's version from git's tags, and this copy of the project has none.",
  FETCH_HISTORY,
  FULL_CLONE,
);

/** Most builds survive a git that has nothing to say. One that does not fails at once, and about a version. */
const failsOverVersion = ({ span }: Message, { errors }: Build): boolean =>
  errors.some(
    (next) =>
      next.span.line > span.line &&
      next.span.line < span.endLine + 4 &&
      !/\.(?:c|cc|cpp|cu|h|hpp)$/.test(next.file ?? '') &&
      /VERSION|AC_INIT|version\.|'describe'|git describe|list (?:GET|index)/.test(next.text),
  );

export default {
  id: 'tool/git-checkout',
  title: "The build asks git about the project's checkout, and git cannot answer",
  explanation:
    'Many projects take their version from "git describe". A ZIP download has no history and a shallow clone no ' +
    'tags, and git refuses a checkout that belongs to another user, as one mounted into a container does.',
  sources: ['https://github.com/bbidulock/icewm/issues/129', 'https://github.com/Vladimir-csp/uwsm/issues/74'],
  log: fixedMessages(
    {
      signs: ['No names found, cannot describe', 'No tags can describe', 'fatal: not a git repository'],
      verdict: (_, build, message) =>
        failsOverVersion(message, build)
          ? { ...NO_TAGS, ...(message.text.includes('not a git') && { fixes: [FULL_CLONE] }) }
          : undefined,
    },
    {
      signs: ['" format invalid'],
      pattern: /^VERSION "[^"]{0,60}" format/,
      verdict: { ...NO_TAGS, confidence: 'possible', fixes: [FULL_CLONE, FETCH_HISTORY] },
    },
    {
      signs: ['from git', 'from Git', 'git tag'],
      pattern: /(?:not|nable to|ailed to) (?:fetch|get|determine|find|read|detect) .{0,40}(?:version|tag|revision)/,
      verdict: (_, __, { printer }) =>
        printer === 'cmake' || printer === 'meson' ? { ...NO_TAGS, confidence: 'possible' } : undefined,
    },
    {
      // 128 is git's own status.
      signs: ['` failed with status 128'],
      pattern: /git|version/,
      verdict: { ...NO_TAGS, confidence: 'possible' },
    },
    {
      signs: ['fatal: invalid reference: master', "pathspec 'master' did not match", 'Remote branch master not found'],
      verdict: (_, { failed, setup }) =>
        failed || setup.cmake
          ? likely(
              'The build clones a dependency at its branch master, which has been renamed, usually to main.',
              'In the FetchContent_Declare or ExternalProject_Add of that dependency, write GIT_TAG main, or a release tag. One without GIT_TAG asks for master.',
            )
          : undefined,
    },
    {
      signs: ['Direct fetching of that commit failed', 'reference is not a tree'],
      verdict: likely(
        "The project names a commit of a dependency that the dependency's repository no longer has, or that a shallow clone lacks.",
        SUBMODULES_AT_HEAD,
      ),
    },
    {
      signs: ['patch does not apply', 'Reversed (or previously applied) patch', 'different line endings)'],
      verdict: (_, { failed, errors }, { severity }) =>
        (failed || severity === 'error') && !errors.some(isFromCompiler)
          ? possible(
              'A patch of the build does not fit its file: an earlier run has applied it, or git has changed the line endings.',
              'Get the project again with "git clone --recursive -c core.autocrlf=false", and build it in a new build folder.',
            )
          : undefined,
    },
    {
      signs: ['setuptools-scm was unable to detect version'],
      verdict: certain(
        'The package takes its version from git, and this copy of it is not a Git checkout.',
        FULL_CLONE,
        {
          summary:
            'Give it a version by hand, with SETUPTOOLS_SCM_PRETEND_VERSION. Put the real one in place of 0.0.1.',
          effect: 'altersProduct',
          steps: [{ kind: 'setEnv', name: 'SETUPTOOLS_SCM_PRETEND_VERSION', value: '0.0.1' }],
        },
      ),
    },
    {
      signs: ['detected dubious ownership in repository'],
      pattern: /repository at '([^']{1,400})'/,
      verdict: ([folder = ''], { failed, errors }) =>
        failed && !errors.some(isFromCompiler)
          ? possible(`git refuses to read ${folder}, because it belongs to another user.`, trustRepository(folder))
          : undefined,
    },
    {
      signs: ['git-lfs.github.com/spec', 'file format not recognized; treating as linker script'],
      pattern: /git-lfs\.github|:1: syntax error/,
      verdict: possible(
        'A file that should be a binary is a short text. Without Git LFS, a clone has such pointers in place of its large files.',
        FETCH_LARGE_FILES,
      ),
    },
  ),
  explains: (other, root) => other.span.line > root.span.line && other.span.line < root.span.endLine + 8,
} satisfies Rule;
