import { testRule } from '../../../test/support/rules.js';

testRule('tool/ros', {
  fires: {
    'EmPy 4': { log: "AttributeError: module 'em' has no attribute 'BUFFERED_OPT'", first: 'empy' },
    'another tool': {
      log: "The build space at '/a/build' was previously built by 'catkin build'.",
      first: 'catkin build',
    },
    'a mixed catkin workspace': {
      log: `CMake Error at /opt/ros/melodic/share/catkin/cmake/catkin_workspace.cmake:100 (message):
  This workspace contains non-catkin packages in it, and catkin cannot build
  a non-homogeneous workspace without isolation.  Try the
  'catkin_make_isolated' command instead.`,
      first: 'catkin_make_isolated',
    },
  },
  nearMisses: {
    'another module': "AttributeError: module 'frob' has no attribute 'RAW_OPT'",
  },
});
