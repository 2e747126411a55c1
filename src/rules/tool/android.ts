import type { Rule } from '../../model/rule.js';
import { installInAndroidSdk } from '../../remedies/stock/other-tools.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';
import { certain } from '../../model/verdict.js';

export default {
  id: 'tool/android',
  title: "Android's SDK lacks the NDK or CMake that the project names",
  explanation:
    "Android's Gradle plugin takes the NDK and CMake from the SDK's own folder, in the exact version that the project " +
    'names. A download that broke off leaves a folder without its source.properties, which blocks the next attempt.',
  sources: ['https://github.com/flutter/flutter/issues/164085', 'https://github.com/lzhiyong/termux-ndk/issues/121'],
  log: fixedMessages(
    {
      signs: ['did not have a source.properties'],
      pattern: /NDK at (.{1,300}?[\\/](\d[\d.]{1,20})) did not/,
      verdict: ([folder, version]) => {
        const install = installInAndroidSdk(`ndk;${version}`);
        return certain(`The download of NDK ${version} broke off.`, {
          ...install,
          summary: `Move ${folder} out of the SDK. ${install.summary}`,
        });
      },
    },
    {
      signs: [
        'No version of NDK matched',
        'Preferred NDK version is',
        'was not found in SDK, PATH',
        'was not found in PATH or by cmake.dir',
      ],
      pattern: /(NDK|CMake) (?:matched the requested version |version is '|')(\d[\d.]{1,20}\d)/,
      verdict: ([tool = '', version]) =>
        certain(
          `The project asks for ${tool} ${version}, which the Android SDK does not have.`,
          installInAndroidSdk(`${tool.toLowerCase()};${version === '3.10.2' ? '3.10.2.4988404' : version}`),
          `If the SDK offers no such version, name one that it has in the project's build.gradle.`,
        ),
    },
  ),
} satisfies Rule;
