// Remedies for code and build files that were written for another release of TensorRT.
import type { Step } from '../../model/fix.js';
import type { Remedy } from '../../model/remedy.js';
import type { Setup } from '../../model/situation.js';
import { quote } from '../../read/command/quote.js';
import { bash } from '../package-managers/manager.js';
import { inPowershell } from './system-tools.js';

/** What plugins, loggers, profilers and calibrators override. */
const VIRTUALS =
  'log(?=[^;]*Severity)|reportLayerTime|getBatch(?:Size)?|\\w+CalibrationCache|[gs]etPlugin(?:Type|Name|Version|Namespace)|getNbOutputs|getOutput(?:Dimensions|DataType)|get(?:Workspace|Serialization)Size|getFieldNames|supportsFormat\\w*|configure(?:Plugin|WithFormat)|(?:create|deserialize)Plugin|\\w+BroadcastAcrossBatch|canBroadcastInputAcrossBatch|(?:attachTo|detachFrom)Context|initialize|terminate|enqueue|serialize|destroy|clone';

/** The files that declare such a class, or define its functions. */
const HOLDERS =
  'public +(nvinfer1::)?I(Plugin|Logger|Int8|Profiler)|::(getPlugin(Name|Type)|readCalibrationCache) *[(]';

/** In enqueue, up to the second star of its outputs. */
const OUTPUTS = String.raw`(\benqueue\s*\(\s*int[^,]*,[^,]*,\s*void\s*\*)`;

/** A declaration or definition has a type before the name, or before its class. A call has none. */
const ADD_NOEXCEPT = String.raw`s/((?:^|[{;])[ \t]*(?!return|else|delete)\w[\w:<> ]*[ *&]+(?:\w+::)*(?:${VIRTUALS})\s*\([^()]*\)(?:\s*const)?)(?=\s*(?:override|[{;]))/$1 noexcept/gm`;

const PORTS = {
  8: String.raw`${ADD_NOEXCEPT}; s/${OUTPUTS}\s*\*/$1 const*/g`,
  7: String.raw`s/${OUTPUTS}\s*const\s*\*/$1*/g`,
};

/** Edits every such class of the project that holds `file`, or else of the Git checkout in which it runs. */
export function portOverrides(to: 7 | 8, file: string | undefined, { platform }: Setup): Step[] | undefined {
  if (platform === 'windows' || file?.startsWith('-')) return undefined;
  const top = 'rev-parse --show-toplevel';
  const root = file
    ? `F=${quote(file, 'bash')}; test -f "$F" && TOP=$(cd "$(dirname "$F")" && git ${top} 2>/dev/null || dirname "$F") || TOP=$(git ${top})`
    : `TOP=$(git ${top})`;
  const search = `grep -rlZE --include='*.'{h,hpp,cuh,cc,cpp,cu} '${HOLDERS}' "$TOP"`;
  return [bash(root), bash(`${search} | xargs -0r perl -0777 -pi.$(date +%s).orig -e '${PORTS[to]}'`)];
}

const COPIES = '${env:USERPROFILE}\\.whybuild\\tensorrt';

/** TensorRT's folder is on PATH for its DLLs, unless its files were copied into the toolkit. */
export const PLAIN_LIBRARY_NAMES: Remedy = {
  summary:
    "From TensorRT 10, the libraries are named nvinfer_10.lib, nvinfer_plugin_10.lib and nvonnxparser_10.lib. Link those names from TensorRT's lib folder, or run these commands, which find them through PATH and give the build copies under the plain names.",
  effect: 'keepsProduct',
  steps: [
    inPowershell(
      String.raw`$to = New-Item -Force -ItemType Directory ($env:USERPROFILE + '\.whybuild\tensorrt'); $env:PATH.Split(';') | ForEach-Object { Get-Item ($_ + '\..\lib\nv*.lib'), ($_ + '\..\lib\x64\nv*.lib') -ErrorAction Ignore } | Where-Object Name -match '^nv(infer|onnx)' | ForEach-Object { Copy-Item $_.FullName (Join-Path $to ($_.Name -replace '_1\d\.', '.')) }`,
    ),
    { kind: 'searchFolder', for: 'library', folder: COPIES },
    { kind: 'prependPath', name: 'CMAKE_LIBRARY_PATH', folder: COPIES },
  ],
};
