import { expect, test } from 'vitest';
import { rootOf } from '../../../../test/support/rules.js';

const failed = (module) =>
  `ImportError: DLL load failed while importing ${module}: The specified module could not be found.`;
const byPath = (path) =>
  `FileNotFoundError: Could not find module 'C:\\v\\Lib\\site-packages\\${path}' (or one of its dependencies).`;

test.each([
  [failed('_pywrap_tensorflow_internal'), 'VCRedist'],
  [byPath('torch_cluster\\_grid_cuda.pyd'), 'data.pyg.org'],
  [byPath('llama_cpp\\lib\\ggml-cuda.dll'), 'nvidia-cublas-cu12'],
  [failed('blur_cuda'), 'direct_url.json'],
  [failed('blur'), 'cuda-dlls.pth'],
])('the first fix goes by whose module it is: %s', (log, command) => {
  expect(rootOf(log).fixes[0].commands.join('\n')).toContain(command);
});
