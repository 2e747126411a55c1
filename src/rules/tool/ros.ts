import type { Rule } from '../../model/rule.js';
import { install, pythonPackage } from '../../remedies/package-managers/install.js';
import { chore, command } from '../../remedies/stock/chores.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';
import { certain, likely } from '../../model/verdict.js';

export default {
  id: 'tool/ros',
  title: 'A ROS workspace does not fit its build tool',
  explanation:
    'catkin_make, "catkin build" and colcon each run in the folder above src, and keep build folders that the others ' +
    'refuse. Their generators were written for EmPy 3, and pip gives EmPy 4, or the unrelated package "em".',
  sources: [
    'https://github.com/robin-shaun/XTDrone/issues/101',
    'https://github.com/stereolabs/zed-ros-wrapper/issues/390',
  ],
  log: fixedMessages(
    {
      signs: ["module 'em' has no attribute"],
      verdict: (_, build, { text }) =>
        likely(
          'The generators need EmPy 3.3, and the module em is from EmPy 4 or from another package.',
          chore(
            'Install empy 3.3.4 into the Python that the build runs, in place of any package named "em".',
            // Every EmPy has this class.
            ...(text.includes("'Interpreter'") ? [command('python3 -m pip uninstall em empy')] : []),
            ...(install([{ provider: pythonPackage('empy'), range: { from: '3.3.4', to: '3.3.4' } }], build)[0].steps ??
              []),
          ),
        ),
    },
    {
      signs: ['must be invoked in the root of workspace'],
      verdict: certain(
        'catkin_make was run in src, or in a package.',
        "Go up to the workspace's folder, the one that holds src, and run catkin_make there.",
      ),
    },
    {
      signs: ["was previously built by '"],
      pattern: /built by '(catkin build|catkin_make(?:_isolated)?)'/,
      verdict: ([tool = '']) =>
        certain(
          `The build and devel folders belong to "${tool}".`,
          chore('Build this workspace with that tool.', command(tool)),
        ),
    },
    {
      signs: ['non-homogeneous workspace'],
      verdict: certain(
        'The workspace holds a plain CMake or ROS 2 package, which catkin_make cannot build with the others.',
        chore(
          'Build each package by itself. Move any ROS 2 package out of src first.',
          command('catkin_make_isolated'),
        ),
      ),
    },
    {
      signs: ['Duplicate package names not supported', 'Multiple packages found with the same name'],
      verdict: certain(
        'The workspace holds two copies of a package. The lines below the error name both.',
        "Run the build in the workspace's own folder. If both copies are in it, put an empty file named COLCON_IGNORE (for catkin, CATKIN_IGNORE) into the one that you do not want.",
      ),
    },
  ),
} satisfies Rule;
