// The fixed words in which CMake, Meson, PyTorch and others say that there is no CUDA toolkit, or no part of one.
import type { Wording } from '../../model/symptom.js';
import type { Missing } from '../../model/symptoms/absences.js';
import { wording } from '../wording.js';
import { isComplaint, lacks, missing } from './lacks.js';

/** `setting` names a variable that points at a place without nvcc. */
const noNvcc = (details: Pick<Missing, 'path' | 'setting'> = {}): Missing =>
  missing('program', 'nvcc', 'cmake', details);

export const CUDA_TOOLKIT: readonly Wording[] = [
  wording(['No CMAKE_CUDA_COMPILER could be found'], /No CMAKE_CUDA_COMPILER could/, () => noNvcc()),
  wording(['CMAKE_CUDA_COMPILER:'], /The CMAKE_CUDA_COMPILER: (.{1,300}) is not a full path/, ([path = '']) =>
    noNvcc(/[\\/]/.test(path) ? { path, setting: 'CMAKE_CUDA_COMPILER' } : {}),
  ),
  wording(
    ['variable CUDACXX', 'CUDAToolkit_ROOT'],
    /(?:specified|set) (?:in (?:the )?environment variable (CUDACXX)|by (?:environment )?(?:variable )?(CUDAToolkit_ROOT))/,
    (settings, message) => (isComplaint(message) ? noNvcc({ setting: settings.join('') }) : undefined),
  ),
  lacks(
    'package',
    'cmake',
    ['Specify CUDA_TOOLKIT_ROOT_DIR', 'cannot find CUDA installation', 'uses CUDA but I cannot find'],
    /Specify (?<name>CUDA)_TOOLKIT_ROOT_DIR/,
    /cannot find (?<name>CUDA) installation;/,
    /uses (?<name>CUDA) but I cannot find/,
  ),
  lacks(
    'package',
    'python',
    ['CUDA_HOME environment variable is not set', 'CUDA_'],
    /\b(?<setting>(?<name>CUDA)_?(?:HOME|PATH|ROOT|DIR|TOOLKIT_ROOT_DIR))['"`]?(?: env\w{0,8} variable)? (?:(?:is |was )?not (?:set|defined|found)|must be (?:set|defined)|is (?:None|empty|undefined)|does not exist)/,
    /KeyError: '(?<setting>(?<name>CUDA)_(?:HOME|PATH))'/,
  ),
  lacks(
    'program',
    'python',
    ["[['nvcc", 'nvcc/bin/nvcc', '`nvcc`:', "invoking 'nvcc", 'nvcc not found at'],
    /Unknown compiler\(s\): \[\['(?<name>nvcc)/,
    /Not a directory: '(?<name>[^']{1,300}\/nvcc\/bin\/nvcc)'/,
    /execute `(?<name>nvcc)`/,
    /invoking '(?<name>nvcc).{1,40}(?:Errno|Error) 2\]/,
    /not found at '(?<name>[^']{1,300}nvcc)'/,
  ),
  lacks('package', 'python', ['auto-detect CUDA root'], /auto-detect (?<name>CUDA) root/),
  lacks('package', 'compiler', ['cannot find HIP runtime'], /cannot find (?<name>HIP) runtime/),
  lacks('package', 'cargo', ['find a cuda installation'], /find a (?<name>cuda) installation/),
  lacks(
    'header',
    'cmake',
    ['Unable to find cuda_runtime.h', 'failed to open for reading', 'cannot be read'],
    /Unable to find (?<name>cuda_runtime\.h) in/,
    /(?:failed to open for reading.{1,400}?|STRINGS file "[^"]{0,400}?)\b(?<name>(?:cudnn|nccl|NvInfer)\w{0,20}\.h)/,
  ),
];
