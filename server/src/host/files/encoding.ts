import { isUtf8 } from 'node:buffer';

/** `latin1` stands for any bytes that are not UTF-8: it is the one decoding that gives them all back. */
export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'latin1';

export interface Decoded {
  /** A byte order mark stays in it, so that `encode` restores the file. */
  readonly text: string;
  readonly encoding: Encoding;
}

export function decode(bytes: Buffer): Decoded {
  const encoding = encodingOf(bytes);
  return encoding === 'utf16be'
    ? { text: Buffer.from(bytes).swap16().toString('utf16le'), encoding }
    : { text: bytes.toString(encoding), encoding };
}

export function encode({ text, encoding }: Decoded): Buffer {
  return encoding === 'utf16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, encoding);
}

/** As in the YAML specification, UTF-16 shows by its byte order mark or by the zero half of an ASCII character. */
function encodingOf(bytes: Buffer): Encoding {
  if (bytes.length >= 2 && bytes.length % 2 === 0) {
    const [first, second] = bytes;
    if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf16le';
    if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf16be';
  }
  return isUtf8(bytes) ? 'utf8' : 'latin1';
}
