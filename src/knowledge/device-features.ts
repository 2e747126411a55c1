// Device functions that CUDA's headers declare only when the target architecture is new enough.

/** `lowest` is in CMake's spelling. From the release `everywhereFrom`, every architecture has the names. */
export const DEVICE_FEATURES: readonly { names: RegExp; lowest: string; everywhereFrom?: string }[] = [
  { names: /^__(?:ldg|funnelshift_[lr]c?)$/, lowest: '35' },
  {
    names: /^(?:__h(?:add|sub|mul|div|neg|[gl][te]|eq|ne)2?(?:_sat)?|h2?(?:r?sqrt|rcp))$/,
    lowest: '53',
    everywhereFrom: '12.2',
  },
  {
    names: /^(?:__hfma2?(?:_sat)?|h2?(?:exp|log))$/,
    lowest: '53',
  },
  { names: /^atomic[A-Z][A-Za-z]{1,4}_(?:system|block)$/, lowest: '60' },
  { names: /^__dp(?:4a|2a_lo|2a_hi)$/, lowest: '61' },
  { names: /^__(?:nanosleep|match_(?:any|all)_sync)$/, lowest: '70' },
  { names: /^__hfma2?_relu$/, lowest: '80' },
  { names: /^__h(?:max|min)2?(?:_nan)?$/, lowest: '80', everywhereFrom: '12.2' },
  {
    names:
      /^(?:__(?:bfloat162(?!float$)\w{1,16}|bfloat16_as_u?short|u?short_as_bfloat16|(?:u?int|u?short|u?ll|float2|halves|lows?|highs?|lowhigh)2bfloat16\w{0,4})|make_bfloat162)$/,
    lowest: '80',
    everywhereFrom: '12.2',
  },
  { names: /^__reduce_(?:add|min|max|and|or|xor)_sync$/, lowest: '80' },
];
