/** With a true minus sign, and never "−0.0". */
export function fixed(value: number, digits = 0): string {
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) !== 0 ? `−${text}` : text;
}

export function percent(share: number, digits = 0): string {
  return `${fixed(share * 100, digits)}%`;
}

/** Both languages group thousands with commas. */
export function grouped(value: number): string {
  const whole = Math.round(value);
  // A page's first `toLocaleString` takes longer than drawing a figure.
  return Number.isSafeInteger(whole)
    ? String(whole).replace(/\B(?=(\d{3})+$)/g, ",")
    : whole.toLocaleString("en");
}

/** English only: "1 cell", "3 cells". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}
