// CMake, of what it was given and of what it is too old for.
import type { Wording } from '../../model/symptom.js';
import type { OutdatedTool, PathRejection } from '../../model/symptoms/faults.js';
import { wording } from '../wording.js';

const rejected = (role: PathRejection['role'], path = '', setting?: string): PathRejection => ({
  kind: 'pathRejected',
  role,
  path,
  setting,
});

const outdated = (rest: Omit<OutdatedTool, 'kind' | 'tool'>): OutdatedTool => ({
  kind: 'toolOutdated',
  tool: 'cmake',
  ...rest,
});

export const CMAKE: readonly Wording[] = [
  wording(['The source directory "'], /The source directory "(.{1,400}?)" does not/, ([path]) =>
    rejected('sourceFolder', path),
  ),
  wording(['Could not find toolchain file'], /toolchain file: "?(.{1,400}?\.cmake|[^\s"]{1,400})/, ([path]) =>
    rejected('toolchainFile', path, 'CMAKE_TOOLCHAIN_FILE'),
  ),
  wording(['is not a full path'], /(CMAKE_\w{1,8}_COMPILER): (.{1,400}?) is not a full path/, ([setting, path]) =>
    rejected('compiler', path, setting),
  ),
  wording(
    ['Could not create named generator'],
    /named generator (.{1,60}?)(?: Generators| Using the| ?$)/,
    ([name = '']) => ({ kind: 'unknownGenerator', name }),
  ),
  wording(
    ['or higher is required', 'or newer is required', 'or later is required', 'with version >='],
    /CMake (\d\.\d{1,2}(?:\.\d{1,2})?)[\d.]{0,12} or \w{5,6} is required(?:\. You are running version (\d[\d.]{0,12}\d))?|cmake3? with version >= (\d\.\d{1,2})/,
    ([needs, found, other], { severity }) =>
      severity === 'warning' ? undefined : outdated({ needs: needs ?? other, found }),
  ),
  wording(['is not known to this version of CMake'], /Policy "(CMP\d{4})"/, ([policy]) =>
    outdated({ feature: `The policy ${policy}` }),
  ),
  wording(['may not link to anything'], /Object library target/, () =>
    outdated({ feature: 'Linking an object library', needs: '3.12' }),
  ),
  wording(['At least one entry of URL is a path'], /invalid in a list/, () =>
    outdated({
      feature: 'DOWNLOAD_EXTRACT_TIMESTAMP, which an older CMake takes for a URL,',
      needs: '3.24',
      implied: true,
    }),
  ),
  wording(['Unrecognized "version"'], /"version" (?:field|\d)/, () =>
    outdated({ feature: "The project's presets file", implied: true }),
  ),
];
