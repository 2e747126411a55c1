// All the text that wordings and rules wait for.
import { lazy } from '../model/lazy.js';
import { LiteralIndex } from '../model/literal-index.js';
import { unique } from '../model/words.js';
import { rules } from '../rules/all.generated.js';
import { WORDINGS } from '../symptoms/read.js';

export const allSigns = lazy(() =>
  unique([...WORDINGS, ...rules.flatMap(({ log }) => log ?? [])].flatMap(({ signs }) => signs)),
);

const index = lazy(() => new LiteralIndex(allSigns(), (sign) => [sign]));

const caseless = lazy(() => new LiteralIndex(allSigns(), (sign) => [sign.toLowerCase()]));
/** A shorter phrase in another case may well be another phrase. */
const SHORTEST_RETYPED = 16;

/** Gives the known phrases of a retyped line their tool's capitals. */
export function inKnownCase(text: string): string {
  const lower = text.toLowerCase();
  if (lower.length !== text.length || signsIn(text).some((sign) => sign.length >= SHORTEST_RETYPED)) return text;
  return [...caseless().find(lower)].reduce((soFar, [sign, found]) => {
    const at = lower.indexOf(found);
    return sign.length < SHORTEST_RETYPED ? soFar : soFar.slice(0, at) + sign + soFar.slice(at + sign.length);
  }, text);
}

export const signsIn = (text: string): string[] => [...index().find(text).keys()];
