// What a traceback shows of who was importing.
import type { Message } from '../model/message.js';
import type { Build } from '../model/rule.js';

const IN_PACKAGE = /-packages[\\/]{1,2}(?!(?:torch|pip|setuptools|IPython|ipykernel)[\\/])(\w{1,80})[\\/]/;

/** The installed package whose file failed to load, or else the last in the traceback that is not PyTorch. */
export function importingPackage(message: Message, build: Build): string | undefined {
  const before = build.near(message).filter(({ line }) => line < message.span.line);
  const lines = [...before.map(({ text }) => text), ...message.details, message.text];
  return lines.map((line) => IN_PACKAGE.exec(line)?.[1]).findLast(Boolean);
}

/** The file that failed, if it lies in a checkout and not among the installed packages. */
export function fileInCheckout({ text, details }: Message): string | undefined {
  const frames = details.map((line) => /File "([^"]{1,400}\.py)"/.exec(line)?.[1]);
  const file =
    /\(([^()]{1,400}__init__\.py)\)/.exec(text)?.[1] ??
    /^(\S{1,400}\.py):\d/.exec(text)?.[1] ??
    frames.findLast(Boolean);
  return file && /^(?:\/|\w:\\)/.test(file) && !/-packages|\.egg[\\/]/.test(file) ? file : undefined;
}
