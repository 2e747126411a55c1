import type { Rule } from '../../model/rule.js';
import { cmakeBefore4 } from '../../remedies/stock/cmake-releases.js';
import { fatalWording, lineOf } from '../../symptoms/surroundings.js';
import { chore } from '../../remedies/stock/chores.js';

export default {
  id: 'cmake/policy-minimum',
  title: 'CMake 4 refuses a project written for CMake before 3.5',
  explanation:
    'CMake 4 dropped the behaviour of releases before 3.5. It stops at a cmake_minimum_required below 3.5, which is ' +
    'often in a bundled dependency, and at any of the policies CMP0000 to CMP0065 set to OLD. pip may fetch CMake 4 ' +
    'for a build whatever the system has.\n\n' +
    'CMAKE_POLICY_VERSION_MINIMUM=3.5 lifts the declared minimum. As an environment variable it also reaches the ' +
    'CMake runs that pip, cargo and ExternalProject start. It does not bring back an OLD policy.',
  sources: ['https://github.com/babycat-io/babycat/issues/95', 'https://github.com/bschwind/opencascade-rs/issues/209'],
  log: {
    signs: ['has been removed from CMake', 'may not be set to OLD behavior'],
    check(message, build) {
      const wording = fatalWording(message, build) ?? '';
      const place = lineOf(message);
      const policy = /Policy (CMP\d{4}) may not be set to OLD/.exec(wording)?.[1];
      if (policy) {
        return {
          confidence: 'certain',
          cause: `The project sets the policy ${policy} to OLD${place ? ` on ${place}` : ''}, and CMake 4 no longer has that behaviour.`,
          fixes: [
            cmakeBefore4(build),
            {
              summary: `Delete cmake_policy(SET ${policy} OLD), and adapt the project as "cmake --help-policy ${policy}" describes.`,
            },
          ],
          wontHelp: 'CMAKE_POLICY_VERSION_MINIMUM does not bring an OLD policy back.',
        };
      }
      if (!wording.includes('Compatibility with CMake <')) return undefined;
      return {
        confidence: 'certain',
        cause: `CMake 4 refuses projects that declare a minimum version below 3.5${place ? `, as ${place} does` : ', as this project or one of its dependencies does'}.`,
        fixes: [
          chore('Set CMAKE_POLICY_VERSION_MINIMUM=3.5 in the environment, where nested CMake runs see it too.', {
            kind: 'setEnv',
            name: 'CMAKE_POLICY_VERSION_MINIMUM',
            value: '3.5',
          }),
          { summary: `Raise cmake_minimum_required to 3.10${place ? ` on ${place}` : ''}, or update that dependency.` },
          cmakeBefore4(build),
        ],
      };
    },
  },
} satisfies Rule;
