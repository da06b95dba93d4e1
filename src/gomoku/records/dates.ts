/** As `2026-12-25 09:10:37`. */
export function localTime(time: Date): string {
  const shifted = new Date(time.getTime() - 60_000 * time.getTimezoneOffset());
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

export const today = (): string => localTime(new Date()).slice(0, 10);
