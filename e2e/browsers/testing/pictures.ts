import { decode } from 'fast-png';

export async function pixelsOf(canvas) {
  const address = await canvas.read((element) => element.toDataURL());
  return decode(Buffer.from(address.split(',')[1], 'base64'));
}
