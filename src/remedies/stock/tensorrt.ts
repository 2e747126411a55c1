// A remedy for build files that were written for an earlier TensorRT.
import type { Remedy } from '../../model/remedy.js';
import { inPowershell } from './system-tools.js';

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
