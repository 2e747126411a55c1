import { testRule } from '../../../test/support/rules.js';

testRule('tool/ros', {
  fires: {
    'EmPy 4': { log: "AttributeError: module 'em' has no attribute 'BUFFERED_OPT'", first: 'empy' },
    'another tool': {
      log: "The build space at '/a/build' was previously built by 'catkin build'.",
      first: 'catkin build',
    },
  },
  nearMisses: {
    'another module': "AttributeError: module 'frob' has no attribute 'RAW_OPT'",
  },
});
