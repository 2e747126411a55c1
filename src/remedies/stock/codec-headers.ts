// FFmpeg's copies of the headers of NVIDIA's video codecs, in a chosen release.
import type { Remedy } from '../../model/remedy.js';
import { run } from '../package-managers/manager.js';
import { chore } from './chores.js';

export function useCodecHeaders(tag: string): Remedy {
  const folder = `\${env:HOME}/.whybuild/nv-codec-headers-${tag}`;
  return chore(
    `Build with nv-codec-headers ${tag}, from a folder of its own. Then configure again.`,
    run('git', 'clone', '--depth=1', '-b', tag, 'https://github.com/FFmpeg/nv-codec-headers', folder),
    run('make', '-C', folder, 'install', `PREFIX=${folder}/installed`),
    { kind: 'searchFolder', for: 'pkgConfig', folder: `${folder}/installed/lib/pkgconfig` },
  );
}
