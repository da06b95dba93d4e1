// The library's logarithm and power would need static data. These are exact at powers of two, and straight between them.

const ONE = (1 << 23) as f32;

export function roughLog2(number: f32): f32 {
  return ((reinterpret<i32>(number) - reinterpret<i32>(1 as f32)) as f32) / ONE;
}

export function roughPowerOf2(exponent: f32): f32 {
  return reinterpret<f32>(((max<f32>(-30, min<f32>(30, exponent)) + 127) * ONE) as i32);
}
