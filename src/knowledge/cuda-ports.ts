// Ports that need no judgement, as Perl programs over a whole source file.

export interface Port {
  /** Selects the files, in grep's extended syntax. */
  find: string;
  program: string;
  risk?: string;
}

const everywhere = (find: string, instead: string): Port => ({ find, program: `s/${find}/${instead}/g` });

export const TO_SYNC: Port = {
  ...everywhere(String.raw`\b__(shfl|shfl_up|shfl_down|shfl_xor|ballot|any|all)[(]`, '__$1_sync(__activemask(), '),
  risk: "The mask is __activemask(), which after a divergent branch can leave threads out. Check the kernels' results.",
};

export const RUNTIME_HEADER = everywhere('thrust.system.cuda.detail.guarded_(cuda_runtime_api|driver_types)', '$1');

/** By their old numbers, which no other result has taken. */
export const CUFFT_RESULTS: Port = {
  find: 'CUFFT_(INCOMPLETE_PARAMETER_LIST|PARSE_ERROR|LICENSE_ERROR)',
  program: String.raw`%n=(I=>10,P=>12,L=>15); s/(?<![\w"])CUFFT_(?=(.))(?:INCOMPLETE_PARAMETER_LIST|PARSE_ERROR|LICENSE_ERROR)\b(?=[^"\n]*(?:"[^"\n]*"[^"\n]*)*$)/((cufftResult)$n{$1})/gm`,
};

export const CUSPARSE_ALGORITHMS: Port = {
  find: 'CUSPARSE_((CSR|COO)?M[VM]_ALG|CSR2CSC_ALG2)',
  program: String.raw`s/\bCUSPARSE_(M[VM]_ALG_DEFAULT)/CUSPARSE_SP$1/g; s/\bCUSPARSE_(CSR|COO)(M[VM])_ALG(\d?)\b/"CUSPARSE_SP$2_$1_ALG".($3||1)/ge; s/CUSPARSE_CSR2CSC_ALG2/CUSPARSE_CSR2CSC_ALG1/g`,
};

export const CUB_FUNCTORS: Port = {
  find: String.raw`\bcub::(Sum|Max|Min|Equality)\b`,
  program: String.raw`%n=(Sum=>"std::plus",Max=>"maximum",Min=>"minimum",Equality=>"std::equal_to"); s/(?<![\w:])(?:::)?cub::(Sum|Max|Min|Equality)\b/::cuda::$n{$1}<>/g`,
};

/** Only where it is the one base class. */
export const FUNCTOR_BASES: Port = {
  find: 'thrust::(u|bi)nary_function',
  program: String.raw`s/(?<!:):\s*(?:public\s+)?(?:::)?thrust::(?:u|bi)nary_function\s*(<(?:[^<>]|(?1))*>)(?=\s*\{)//g`,
};

export const BEFORE_PASCAL = '#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600';

export const OWN_ATOMIC_ADD: Port = {
  find: 'atomicAdd *[(] *double',
  program: String.raw`s/^(?:[ \t]*(?:static|inline|double|[A-Z_]\w*[A-Z_])\s+)+atomicAdd\s*\(\s*double[^()]*\)\s*(\{(?:[^{}]|(?1))*\})/${BEFORE_PASCAL}\n$&\n#endif\n/gm`,
};

const FIELDS = '(clockRate|memoryClockRate|computeMode|kernelExecTimeout)';

/**
 * Only the variables that are known to be a cudaDeviceProp: `shown`, and those that the file declares. The structure
 * does not hold the device's number, so the device is found by its bus.
 */
export const deviceFields = (shown: string): Port => ({
  find: `[.>](${FIELDS}|deviceOverlap)`,
  program: [
    String.raw`$v=join "|","${shown}",/cudaDeviceProp(?:[\s*&]|const\b)+(\w+)/g; $p=qr/((?:\w+(?:\(\)|\[[^][]*\])?(?:\.|->|::))*\b(?:$v)(?:\[[^][]*\])?(?:\.|->))/`,
    String.raw`s/($p)deviceOverlap\b/($1asyncEngineCount > 0)/g`,
    String.raw`s/$p${FIELDS}(?:Enabled)?\b(?!\s*=[^=]|\()/({ int n_ = 0, bus_, value_ = 0; cudaGetDeviceCount(&n_); while (n_-- && !cudaDeviceGetAttribute(&bus_, cudaDevAttrPciBusId, n_)) if (bus_ == $1pciBusID) cudaDeviceGetAttribute(&value_, cudaDevAttr\u$2, n_); value_; })/g`,
  ].join('; '),
});

/** The _v7 calls rank the algorithms, so the first that works within the limit is the old call's answer. */
export const CONVOLUTION_CHOICE: Port = {
  find: 'cudnnGetConvolution[A-Za-z]+Algorithm *[(]|_(PREFER_FASTEST|SPECIFY_WORKSPACE_LIMIT|NO_WORKSPACE)|Preference_t',
  program: [
    String.raw`%n=(N=>0,P=>1,S=>2,Forward=>"Fwd",BackwardData=>"BwdData",BackwardFilter=>"BwdFilter"); $a=qr/(?:[^,()]|\((?:[^()]|\([^()]*\))*\))+/`,
    String.raw`s/\bCUDNN_CONVOLUTION_\w+?_(?=(.))(?:NO_WORKSPACE|PREFER_FASTEST|SPECIFY_WORKSPACE_LIMIT)\b/$n{$1}/g; s/cudnnConvolution\w+Preference_t/int/g`,
    String.raw`s/\b(cudnnGetConvolution(\w+)Algorithm)\s*\(((?:$a,){5})($a),($a),($a)\)/({ cudnnConvolution$n{$2}AlgoPerf_t all_[8]; int n_ = 0, i_ = 0, wish_ = $4; cudnnStatus_t s_ = $1_v7($3 8, &n_, all_); while (i_ + 1 < n_ && (all_[i_].status || (wish_ != 1 && all_[i_].memory > (wish_ ? (size_t)($5) : 0)))) { i_++; } *($6) = all_[i_].algo; s_; })/g`,
  ].join('; '),
};

/** What TensorRT's plugins, loggers, profilers and calibrators override. */
const VIRTUALS =
  'log(?=[^;]*Severity)|reportLayerTime|getBatch(?:Size)?|\\w+CalibrationCache|[gs]etPlugin(?:Type|Name|Version|Namespace)|getNbOutputs|getOutput(?:Dimensions|DataType)|get(?:Workspace|Serialization)Size|getFieldNames|supportsFormat\\w*|configure(?:Plugin|WithFormat)|(?:create|deserialize)Plugin|\\w+BroadcastAcrossBatch|canBroadcastInputAcrossBatch|(?:attachTo|detachFrom)Context|initialize|terminate|enqueue|serialize|destroy|clone';

/** The files that declare such a class, or define its functions. */
const HOLDERS =
  'public +(nvinfer1::)?I(Plugin|Logger|Int8|Profiler)|::(getPlugin(Name|Type)|readCalibrationCache) *[(]';

/** In enqueue, up to the second star of its outputs. */
const OUTPUTS = String.raw`(\benqueue\s*\(\s*int[^,]*,[^,]*,\s*void\s*\*)`;

/** A declaration or definition has a type before the name, or before its class. A call has none. */
const ADD_NOEXCEPT = String.raw`s/((?:^|[{;])[ \t]*(?!return|else|delete)\w[\w:<> ]*[ *&]+(?:\w+::)*(?:${VIRTUALS})\s*\([^()]*\)(?:\s*const)?)(?=\s*(?:override|[{;]))/$1 noexcept/gm`;

export const TO_TENSORRT_8: Port = {
  find: HOLDERS,
  program: String.raw`${ADD_NOEXCEPT}; s/${OUTPUTS}\s*\*/$1 const*/g`,
};
export const TO_TENSORRT_7: Port = { find: HOLDERS, program: String.raw`s/${OUTPUTS}\s*const\s*\*/$1*/g` };
