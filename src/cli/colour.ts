import { styleText } from 'node:util';

/** Styles text that is bound for a terminal, unless NO_COLOR is set. */
export function paint(style: Parameters<typeof styleText>[0], text: string, stream: NodeJS.WriteStream): string {
  return stream.isTTY && stream.hasColors() && !process.env.NO_COLOR
    ? styleText(style, text, { validateStream: false })
    : text;
}
