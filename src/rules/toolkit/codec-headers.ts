import type { Rule } from '../../model/rule.js';
import { useCodecHeaders } from '../../remedies/stock/codec-headers.js';

/** The names that a release removed, and the last tag that has them. */
const REMOVED = [
  [
    /^NV_ENC_(?:PRESET_(?:DEFAULT|H[PQ]|BD|LOW_LATENCY_\w{2,7}|LOSSLESS_\w{2,7})_GUID|PARAMS_RC_\w{1,16}_HQ)$/,
    '12.1',
    'n12.0.16.1',
  ],
  [/^(?:pixelBitDepthMinus8|NV_ENC_BUFFER_FORMAT_\w{4,6}_PL)$/, '12.2', 'n12.1.14.0'],
] as const;

export default {
  id: 'toolkit/codec-headers',
  title: "The video encoder's headers are newer than the code",
  explanation:
    "NVIDIA's Video Codec SDK drops old names: 12.1 the old presets and rate controls, and 12.2 the old fields for bit " +
    'depth. FFmpeg asks only for a lowest release of nv-codec-headers, so an old FFmpeg configures with the newest, ' +
    'and then does not compile.\n\nUse headers of its own time, or a newer FFmpeg.',
  sources: ['https://github.com/FFmpeg/nv-codec-headers'],
  on: {
    missing({ artifact: { kind, name } }) {
      const [, gone, tag] = (kind === 'name' && REMOVED.find(([names]) => names.test(name))) || [];
      if (!tag) return undefined;
      return {
        confidence: 'likely',
        cause: `The Video Codec SDK ${gone} removed ${name}, which this code still uses.`,
        fixes: [useCodecHeaders(tag), { summary: 'Build a newer release of the project.' }],
      };
    },
  },
} satisfies Rule;
