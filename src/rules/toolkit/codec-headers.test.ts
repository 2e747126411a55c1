import { testRule } from '../../../test/support/rules.js';

testRule('toolkit/codec-headers', {
  fires: {
    'an old preset': {
      log: "encode.c:9:5: error: 'NV_ENC_PRESET_HQ_GUID' undeclared (first use in this function)",
      confidence: 'likely',
      first: ['-b n12.0.16.1', 'PKG_CONFIG_PATH'],
    },
    'an old field': {
      log: "encode.c:9:5: error: 'NV_ENC_CONFIG_HEVC' has no member named 'pixelBitDepthMinus8'",
      first: 'n12.1.14.0',
    },
  },
  nearMisses: {
    'a current preset': "encode.c:9:5: error: 'NV_ENC_PRESET_P4_GUID' undeclared (first use in this function)",
  },
});
