import { testRule } from '../../../test/support/rules.js';

const failing = (archive, between = '') => `C:\\src>pip install -r requirements.txt
  Downloading ${archive} (15 MB)${between}
  Preparing metadata (pyproject.toml) ... error
      ..\\meson.build:1:0: ERROR: Unknown compiler(s): [['icl'], ['cl'], ['cc']]`;

testRule('python/compiled-for-want-of-wheel', {
  fires: {
    'an old NumPy': { log: failing('numpy-1.26.1.tar.gz'), confidence: 'likely', first: '--python 3.12' },
    "only Meson's banner": {
      log: 'Source dir: C:\\T\\pip-install-ab12\\pandas_ab12\nProject name: pandas\nProject version: 2.1.0\n..\\meson.build:2:0: ERROR: Could not parse vswhere.exe output',
      first: '--python 3.11',
    },
  },
  nearMisses: {
    'a wheel': failing('numpy-1.26.1-cp312-cp312-win_amd64.whl'),
    'a later package fails': failing('numpy-1.26.1.tar.gz', '\nCollecting blur'),
  },
});
