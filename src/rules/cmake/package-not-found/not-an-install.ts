// A search that fails for a reason that no install mends.
import type { Message } from '../../../model/message.js';
import type { Build, Verdict } from '../../../model/rule.js';
import type { Missing } from '../../../model/symptoms/absences.js';
import { atLeast } from '../../../model/version.js';
import { belowProject, withoutBoostComponent } from '../../../remedies/stock/project-chores.js';

/** Modules that a project loses by declaring a recent CMake. */
const REMOVED_MODULES: Record<string, string> = { PythonInterp: 'CMP0148', PythonLibs: 'CMP0148' };

/** The first release of Boost that has no library for the component. */
const GONE_FROM_BOOST: Record<string, string> = { boost_system: '1.89', boost_signals: '1.69' };

export function notAnInstall(
  { artifact: { name }, setting }: Missing,
  build: Build,
  message?: Message,
): Omit<Verdict, 'confidence'> | undefined {
  const policy =
    message?.text.includes(`"Find${name}.cmake"`) && Object.hasOwn(REMOVED_MODULES, name) && REMOVED_MODULES[name];
  if (policy) {
    return {
      cause: `The project calls find_package(${name}), and the policy ${policy} has removed that module.`,
      fixes: [belowProject(policy, `cmake_policy(SET ${policy} OLD)`, build)],
    };
  }
  if (name === 'Qt4')
    return {
      cause: 'The project requires Qt 4, which current distributions no longer have.',
      fixes: [
        {
          summary:
            'Turn on the project\'s option for Qt 5, which "cmake -LH" lists, or take a later release of it. If there is neither, build it on Ubuntu 18.04, with libqt4-dev and -DQT_QMAKE_EXECUTABLE=/usr/bin/qmake-qt4.',
        },
      ],
    };
  const gone = name.startsWith('boost_') ? GONE_FROM_BOOST[name] : undefined;
  if (gone && atLeast(/requested version (\d[\d.]{1,10})/.exec(message?.text ?? '')?.[1] ?? '0', gone)) {
    const component = name.slice('boost_'.length);
    return {
      cause: `The project asks for Boost's component ${component}, whose library is gone from Boost ${gone} on.`,
      fixes: [withoutBoostComponent(component, build.setup)],
    };
  }
  if (setting !== 'CMAKE_MODULE_PATH') return undefined;
  return {
    cause: `The project asks for the module Find${name}.cmake, which is neither CMake's own nor in CMAKE_MODULE_PATH.`,
    fixes: [
      { summary: `Add the folder that holds Find${name}.cmake to CMAKE_MODULE_PATH.` },
      {
        summary: `If ${name} installs a ${name}Config.cmake, drop MODULE from find_package, and add its install folder to CMAKE_PREFIX_PATH.`,
      },
    ],
  };
}
