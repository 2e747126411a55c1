// A paste can lose the escape character of a colour code, or show it as text.
const COLOUR =
  /(?:[\x1b␛\ufffd]|\^\[|\\x1b|\\u001b|\\033)\[[\d;?]{0,20}[a-z]|\x1b\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)|\x1b\(B/gi;
const COLOUR_WITHOUT_ESCAPE = /\[\d{1,2}(?:;\d{1,3}){0,4}m(?:\[K)?|\[m\[K/g;
const INVISIBLE = /[\0-\x08\v\f\x0e-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;
const PLAIN = /^[\t\x20-\x7e]*$/;

const ENTITIES: Record<string, string> = {
  quot: '"',
  apos: "'",
  '#39': "'",
  '#x27': "'",
  lt: '<',
  gt: '>',
  amp: '&',
  nbsp: ' ',
};

/** Removes colours and invisible characters, and makes quotes and spaces the same in every locale. */
export function plainCharacters(raw: string): string {
  let text = raw;
  if (text.includes('[') || text.includes('\x1b')) text = text.replace(COLOUR, '').replace(COLOUR_WITHOUT_ESCAPE, '');
  if (text.includes('&'))
    text = text.replace(/&(quot|apos|#39|#x27|lt|gt|amp|nbsp);/g, (all, name: string) => ENTITIES[name] ?? all);
  if (PLAIN.test(text)) return text;
  return text
    .replace(INVISIBLE, '')
    .replace(/[\u00a0\u202f\u3000]/g, ' ')
    .replace(/：/g, ': ')
    .replace(/[‘’]|â€[˜™]|ΓÇ[ÿÖ]|тА[ШЩ]|вЂ[˜™]|‚Ä[òô]/g, "'")
    .replace(/« ?| ?»|[“”„]/g, '"');
}
