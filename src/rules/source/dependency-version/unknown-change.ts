// A name of a known library that its headers lack, and that no table lists.
import { providerById, providerOf } from '../../../knowledge/catalogue/index.js';
import { libraryNaming, ONLY_GROWING } from '../../../knowledge/library-changes.js';
import type { Message } from '../../../model/message.js';
import type { Build, Verdict } from '../../../model/rule.js';
import { fetchedPackage, newerSource } from '../../../remedies/stock/newer-source.js';
import { providerOfPath } from '../foreign-file/library-of.js';
import { anotherRelease } from './known-change.js';

const lacks = (name: string, library: string): string =>
  `The code uses ${name}, which the headers of ${library} that it includes do not have.`;

export function tooOld(name: string, build: Build): Verdict | undefined {
  const provider = providerById(ONLY_GROWING.find(([names]) => names.test(name))?.[1] ?? '');
  if (!provider) return undefined;
  return {
    confidence: 'possible',
    subject: provider.name,
    cause: `${lacks(name, provider.name)} They are probably older than the project needs.`,
    fixes: [
      anotherRelease(provider, undefined, build),
      { summary: `If the code is yours, include the header that declares ${name}.` },
    ],
  };
}

const ROS_BRANCH =
  'Check out the branch of the project, and of each package cloned beside it, that is named after your ROS distribution ("echo $ROS_DISTRO"). Then build in new build and install folders.';

export function otherRelease(name: string, { file, fileLine }: Message, build: Build): Verdict | undefined {
  const provider = name.includes('::') ? providerOf({ kind: 'symbol', name })?.provider : undefined;
  const library = provider?.origin === 'thirdParty' ? provider.name : libraryNaming(name);
  const user = providerOfPath(file)?.name;
  if (!library || user === library) return undefined;
  const pair = {
    summary: `Update ${user} to its latest release, or build it with the ${library} that it brings or names.`,
  };
  const pinned = {
    summary: `Build against the version of ${library} that the project's instructions or CI files name.`,
  };
  const update = newerSource(file, build, {
    mend: `check the spelling of ${name} on line ${fileLine} against your ${library}, and include its header`,
    update: `take the project's latest revision, or its branch for your version of ${library}. If the error stays, ${library} is the older of the two: update that.`,
  });
  const first = library === 'ROS' ? { summary: ROS_BRANCH } : user && !fetchedPackage(file) ? pair : update;
  return {
    confidence: 'possible',
    subject: library,
    cause: `${lacks(name, library)} It was probably written for another version.`,
    fixes: [first, pinned],
  };
}
