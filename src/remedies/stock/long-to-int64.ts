// Makes a PyTorch extension that was written on Linux say int64_t where it says long.
import type { Step } from '../../model/fix.js';
import type { Situation } from '../../model/situation.js';
import { pythonLine } from './python-line.js';

/** Comments, strings and longer type names are matched only so that they stay as they are. */
const WORDS = String.raw`//.*|/[*][\s\S]*?[*]/|\x22.*?\x22|\b(\w*signed +)?long( +(long|int|double|unsigned))*\b|\b\d[\d.e-]*L\b`;

/** A link names no source. Whole folders are changed, so that headers go on matching their sources. */
export function longToInt64(situation: Situation): Step {
  const code = [
    'import pathlib,re,time',
    "assert pathlib.Path('setup.py').exists(),'Run this in the folder of setup.py.'",
    "F=[p for p in pathlib.Path().rglob('*') if p.suffix in ('.cu','.cuh','.cpp','.cc','.h','.hpp') and not {'site-packages','libtorch'}&set(p.parts)]",
    String.raw`D={p.parent for p in F if re.search(br'(data|_ptr|item|ccessor\d*)<long\b|CeilDiv',p.read_bytes())}`,
    `[(p.rename(f'{p}.{int(time.time())}.orig'),p.write_bytes(t),print(p)) for p in F if p.parent in D for s in [p.read_bytes()] for t in [re.sub(br'${WORDS}',lambda m:b'int64_t' if m[0]==b'long' else m[0]+b'L'*m[0][:-1].isdigit(),s)] if not t==s]`,
  ];
  return pythonLine(code.join('; '), [], situation);
}
