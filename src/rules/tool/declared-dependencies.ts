import type { Packages } from '../../model/provider.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import { listed, unique } from '../../model/words.js';
import { installDebianBuildDependencies, installNamed } from '../../remedies/stock/system-packages.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';
import { lineNear } from '../../symptoms/surroundings.js';
import { certain } from '../../model/verdict.js';

const RPM_NEEDS = ' is needed by ';

const namesIn = (list = ''): string[] => list.match(/[^\s,']{1,100}/g) ?? [];

function lacking(who: string, packages: Packages, build: Build): Verdict | undefined {
  const names = Object.values(packages).find((some) => some.length > 0);
  return (
    names && {
      confidence: 'likely',
      cause: `${who} needs ${listed(names)} from the system, and does not install such packages itself.`,
      fixes: installNamed(listed(names), packages, build),
    }
  );
}

export default {
  id: 'tool/declared-dependencies',
  title: "The build lists the system's packages that it lacks",
  explanation:
    "Debian's and RPM's packaging tools, Conan's system recipes and the configure scripts of R packages check for " +
    "the distribution's packages before they start, and name those that are absent.",
  sources: ['https://www.debian.org/doc/debian-policy/ch-relationships.html'],
  log: fixedMessages(
    {
      signs: ['nmet build dependencies: '],
      verdict: (_, build) =>
        certain(
          'Some of the packages that debian/control lists under Build-Depends are not installed.',
          installDebianBuildDependencies(build),
        ),
    },
    {
      signs: ['Failed build dependencies'],
      verdict: (_, build) =>
        lacking(
          'rpmbuild',
          { dnf: unique(build.linesWith(RPM_NEEDS).flatMap(({ text }) => namesIn(text)[0] ?? [])) },
          build,
        ),
    },
    {
      signs: ["' are missing but can't install"],
      pattern: /System requirements: '([^']{1,2000})' are missing/,
      verdict([list], build) {
        const names = namesIn(list);
        return lacking(
          'A Conan recipe',
          names.some((name) => name.endsWith('-devel')) ? { dnf: names } : { apt: names },
          build,
        );
      },
    },
    {
      signs: ['Configuration failed '],
      verdict(_, build, message) {
        const listedFor = (format: string): string[] =>
          namesIn(
            lineNear(message, build, new RegExp(`^\\* ${format}: `))
              ?.text.slice('* deb: '.length)
              .split(/\(| or /)[0],
          );
        return lacking('The R package', { apt: listedFor('deb'), dnf: listedFor('rpm') }, build);
      },
    },
  ),
  clues: [RPM_NEEDS],
  explains: ({ text }) => /configuration failed for package|dpkg-buildpackage|debuild|system_requirements/.test(text),
} satisfies Rule;
