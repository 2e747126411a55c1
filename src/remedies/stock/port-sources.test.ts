import { expect, test } from 'vitest';
import { CUB_FUNCTORS, TO_SYNC } from '../../knowledge/cuda-ports.js';
import { portSources } from './port-sources.js';

test('a port that can change what a kernel computes says so', () => {
  const port = (which) => portSources('Port it.', which, 'src/a.cu', { platform: 'linux' });
  expect(port(TO_SYNC).risk).toContain('__activemask()');
  expect(port(CUB_FUNCTORS).risk).toBeUndefined();
});
